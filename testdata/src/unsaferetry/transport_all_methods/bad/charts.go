// Package charts manages saved charts through a REST API.
//
// The transport repeats every request after a network error or a 5xx, so a
// chart that was stored but not acknowledged is created again.
//
// Report: https://github.com/PostHog/terraform-provider-posthog/issues/156
package charts

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/cases/unsaferetry/transport_all_methods/bad/middleware"
)

type Client struct {
	base string
	hc   *http.Client
}

func New(base string) *Client {
	return &Client{base: base, hc: &http.Client{
		Timeout:   2 * time.Minute,
		Transport: &middleware.Transport{Next: http.DefaultTransport, Tries: 4},
	}}
}

func (c *Client) CreateChart(ctx context.Context, spec []byte) error {
	return c.call(ctx, http.MethodPost, "/api/charts", spec) // want `POST /api/charts.*\b4\b.*Transport\.RoundTrip`
}

func (c *Client) DeleteChart(ctx context.Context, id string) error {
	return c.call(ctx, http.MethodDelete, "/api/charts/"+id, nil)
}

func (c *Client) call(ctx context.Context, method, path string, body []byte) error {
	req, err := http.NewRequestWithContext(ctx, method, c.base+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	resp, err := c.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 300 {
		return fmt.Errorf("%s %s: %s", method, path, resp.Status)
	}
	return nil
}
