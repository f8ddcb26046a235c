// Package crawl is fine: each repeat passes the limiter too.
package crawl

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/time/rate"
)

type Crawler struct{ *rate.Limiter }

func New() *Crawler { return &Crawler{rate.NewLimiter(5, 1)} }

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

func (c *Crawler) Visit(ctx context.Context, addr string) error {
	if err := c.Wait(ctx); err != nil {
		return err
	}
	_, err := backoff.Retry(ctx, func() (bool, error) {
		if err := c.Wait(ctx); err != nil {
			return false, backoff.Permanent(err)
		}
		return true, fetch(ctx, addr)
	}, backoff.WithMaxTries(4))
	return err
}
