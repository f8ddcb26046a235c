// Package api waits for the rate limiter once and then lets resty retry, so the
// retries go out on top of the allowed rate just when the server pushes back.
// https://github.com/env0/terraform-provider-env0/pull/1127
package api

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/go-resty/resty/v2"
	"golang.org/x/time/rate"
)

type Client struct {
	rest *resty.Client
	pace *rate.Limiter
}

func New(base string) *Client {
	c := &Client{pace: rate.NewLimiter(rate.Every(100*time.Millisecond), 5)}
	c.rest = resty.New().SetBaseURL(base).SetTimeout(10 * time.Second)
	c.rest.SetRetryCount(5).
		SetRetryWaitTime(time.Second).
		AddRetryCondition(func(r *resty.Response, err error) bool {
			return r != nil && (r.StatusCode() == http.StatusTooManyRequests || r.StatusCode() >= 500)
		})
	return c
}

func (c *Client) request(ctx context.Context) (*resty.Request, error) {
	if err := c.pace.Wait(ctx); err != nil { // want `x/time/rate limiter.*outside.*resty.*GET /projects/…/variables.*\b6\b`
		return nil, err
	}
	return c.rest.R().SetContext(ctx), nil
}

func (c *Client) Variables(ctx context.Context, project string) (map[string]string, error) {
	req, err := c.request(ctx)
	if err != nil {
		return nil, err
	}
	vars := map[string]string{}
	resp, err := req.SetResult(&vars).Get("/projects/" + project + "/variables")
	if err == nil && resp.IsError() {
		err = fmt.Errorf("variables of %s: %s", project, resp.Status())
	}
	return vars, err
}
