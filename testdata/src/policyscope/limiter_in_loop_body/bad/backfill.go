// Package backfill builds a new limiter for each item, so nothing is paced.
package backfill

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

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

func Run(ctx context.Context, addrs []string) error {
	for _, addr := range addrs {
		pace := rate.NewLimiter(rate.Every(time.Second), 1) // want `x/time/rate limiter.*dropped`
		if err := pace.Wait(ctx); err != nil {
			return err
		}
		if err := fetch(ctx, addr); err != nil {
			return err
		}
	}
	return nil
}
