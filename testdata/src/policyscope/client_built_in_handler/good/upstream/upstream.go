// Package upstream supports package web.
package upstream

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

type Client struct {
	cb *gobreaker.CircuitBreaker[any]
}

func New() *Client {
	return &Client{cb: gobreaker.NewCircuitBreaker[any](gobreaker.Settings{Name: "upstream"})}
}

func (c *Client) Check(ctx context.Context, addr string) error {
	_, err := c.cb.Execute(func() (any, error) { return nil, fetch(ctx, addr) })
	return err
}

var hc = &http.Client{Timeout: 2 * time.Second}

func fetch(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}
