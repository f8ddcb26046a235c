// Package ledger builds a client with no timeout, and none of its options sets one.
package ledger

import (
	"context"
	"fmt"
	"net/http"
)

type Client struct {
	hc    *http.Client
	agent string
}

type Option func(*Client)

func WithAgent(a string) Option { return func(c *Client) { c.agent = a } }

func New(opts ...Option) *Client {
	c := &Client{hc: &http.Client{}} // want `http\.Client.*GET.*Client\.Check`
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
