// Package peer retries by recursion and pauses in a helper that ignores the context.
package peer

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/cases/retrysleep/recursion_with_pause_helper/bad/clock"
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

func Check(ctx context.Context, addr string) error { return check(ctx, addr, 3) }

func check(ctx context.Context, addr string, left int) error {
	err := fetch(ctx, addr)
	if err == nil || left == 0 {
		return err
	}
	if err := clock.Pause(ctx, time.Second); err != nil { // want `recursion.*GET`
		return err
	}
	return check(ctx, addr, left-1)
}
