// Package ledger is fine: a default option sets the timeout later.
package ledger

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

type Client struct {
	hc    *http.Client
	agent string
}

type Option func(*Client)

func WithAgent(a string) Option { return func(c *Client) { c.agent = a } }

func WithTimeout(d time.Duration) Option { return func(c *Client) { c.hc.Timeout = d } }

func New(opts ...Option) *Client {
	c := &Client{hc: &http.Client{}}
	for _, o := range append([]Option{WithTimeout(5 * time.Second)}, opts...) {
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
