// Package api supports package app.
package api

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

type Client struct{ hc *http.Client }

type Option func(*Client)

func WithTimeout(d time.Duration) Option { return func(c *Client) { c.hc.Timeout = d } }

func New(opts ...Option) *Client {
	c := &Client{hc: &http.Client{Timeout: time.Minute}}
	for _, o := range opts {
		o(c)
	}
	return c
}

func (c *Client) Check(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := c.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}
