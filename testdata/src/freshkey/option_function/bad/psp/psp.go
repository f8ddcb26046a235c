// Package psp calls the payment provider.
package psp

import (
	"context"
	"net/http"
	"strings"
)

type Client struct{ HTTP *http.Client }

type Option func(*http.Request)

func WithKey(k string) Option {
	return func(r *http.Request) { r.Header.Set("Idempotency-Key", k) }
}

func (c *Client) Post(ctx context.Context, path, body string, opts ...Option) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://psp.example"+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	for _, o := range opts {
		o(req)
	}
	resp, err := c.HTTP.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
