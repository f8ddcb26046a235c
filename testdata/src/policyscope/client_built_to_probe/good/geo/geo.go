// Package geo is a client that limits its own rate.
package geo

import (
	"context"
	"net/http"

	"golang.org/x/time/rate"
)

type Client struct {
	hc    *http.Client
	addr  string
	limit *rate.Limiter
}

func New(hc *http.Client, addr string) *Client {
	return &Client{hc: hc, addr: addr, limit: rate.NewLimiter(10, 1)}
}

func (c *Client) Regions(ctx context.Context) error {
	if err := c.limit.Wait(ctx); err != nil {
		return err
	}
	resp, err := c.hc.Get(c.addr + "/regions")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
