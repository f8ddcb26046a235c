// Package reviewsapi is part of a tree that is silent: isSuccessful excuses only statuses below 500.
package reviewsapi

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/go-resty/resty/v2"
)

type StatusError struct{ Code int }

func (e *StatusError) Error() string { return "reviews: status " + strconv.Itoa(e.Code) }

type Client struct{ rc *resty.Client }

func New(base string) *Client {
	return &Client{rc: resty.New().SetBaseURL(base).SetTimeout(2 * time.Second)}
}

func (c *Client) List(ctx context.Context, product string) ([]string, error) {
	var out []string
	r, err := c.rc.R().SetContext(ctx).SetQueryParam("product", product).SetResult(&out).Get("/reviews")
	if err != nil {
		return nil, fmt.Errorf("reviews: %w", err)
	}

	if r.IsError() {
		return nil, &StatusError{Code: r.StatusCode()}
	}
	return out, nil
}
