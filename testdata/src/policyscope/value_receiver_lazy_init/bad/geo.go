// Package geo fills its breaker lazily on a value receiver, so each call builds a new
// one.
package geo

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/eapache/go-resiliency/breaker"
)

type Client struct{ cb *breaker.Breaker }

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

func (c Client) Locate(ctx context.Context, addr string) error {
	if c.cb == nil {
		c.cb = breaker.New(3, 1, 30*time.Second) // want `eapache/go-resiliency breaker.*dropped`
	}
	return c.cb.Run(func() error { return fetch(ctx, addr) })
}
