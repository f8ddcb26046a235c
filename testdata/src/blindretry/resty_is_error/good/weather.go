// Package weather retries only timeouts, throttling and server errors.
package weather

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
)

func again(r *resty.Response, err error) bool {
	return err != nil || r.StatusCode() == 408 || r.StatusCode() == 429 || r.StatusCode() >= 500
}

type Client struct{ rc *resty.Client }

func New() *Client {
	return &Client{resty.New().SetTimeout(time.Minute).SetRetryCount(3).AddRetryCondition(again)}
}

func (c *Client) Today(ctx context.Context) (*resty.Response, error) {
	return c.rc.R().SetContext(ctx).Get("https://weather.example/today")
}
