// Package api submits orders.
package api

import (
	"context"
	"net/http"
	"strings"
)

type Client struct{ HTTP *http.Client }

func (c *Client) Submit(ctx context.Context, ref, body string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://shop.example/orders", strings.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", ref)
	resp, err := c.HTTP.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
