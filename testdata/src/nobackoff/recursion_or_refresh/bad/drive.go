// Package drive calls itself at once after a 503.
package drive

import (
	"context"
	"net/http"

	"github.com/go-resty/resty/v2"
)

type Client struct {
	rc    *resty.Client
	token string
}

func (c *Client) List(ctx context.Context) ([]byte, error) { return c.list(ctx, 2) }

func (c *Client) list(ctx context.Context, left int) ([]byte, error) {
	resp, err := c.rc.R().SetContext(ctx).SetAuthToken(c.token).Get("/files")
	if err != nil {
		return nil, err
	}
	if resp.StatusCode() == http.StatusServiceUnavailable && left > 0 {
		return c.list(ctx, left-1) // want `GET /files.*\b3\b.*recursion.*Client\.list.*\b503\b`
	}
	return resp.Body(), nil
}
