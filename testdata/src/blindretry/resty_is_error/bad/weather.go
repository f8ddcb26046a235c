// Package weather retries every error status.
package weather

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
)

func again(r *resty.Response, err error) bool {
	return err != nil || r.IsError()
}

type Client struct{ rc *resty.Client }

func New() *Client {
	return &Client{resty.New().SetTimeout(time.Minute).SetRetryCount(3).AddRetryCondition(again)} // want `GET /today.*\b4\b.*resty.*\b400\b.*\b401\b.*\b403\b.*\b404\b.*\b422\b`
}

func (c *Client) Today(ctx context.Context) (*resty.Response, error) {
	return c.rc.R().SetContext(ctx).Get("https://weather.example/today")
}
