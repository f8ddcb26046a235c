// Package drive calls itself after refreshing the credential that the attempt
// reads.
package drive

import (
	"context"
	"net/http"

	"github.com/go-resty/resty/v2"
)

type Client struct {
	rc    *resty.Client
	token string
	login func() string
}

func (c *Client) List(ctx context.Context) ([]byte, error) { return c.list(ctx, 2) }

func (c *Client) list(ctx context.Context, left int) ([]byte, error) {
	resp, err := c.rc.R().SetContext(ctx).SetAuthToken(c.token).Get("/files")
	if err != nil {
		return nil, err
	}
	if resp.StatusCode() == http.StatusUnauthorized && left > 0 {
		c.token = c.login()
		return c.list(ctx, left-1)
	}
	return resp.Body(), nil
}
