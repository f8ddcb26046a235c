// Package stock wraps a generic retry decorator in a breaker decorator, so the breaker
// sees a whole retry as one call.
package stock

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/cases/policyorder/generic_decorators/bad/guard"
	"github.com/sony/gobreaker/v2"
)

var cb = gobreaker.NewCircuitBreaker[any](gobreaker.Settings{Name: "upstream"})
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

func Check(ctx context.Context, addr string) error {
	call := func() error { return fetch(ctx, addr) }
	return guard.Break(cb, func() error { return guard.Again(ctx, call) }) // want `gobreaker breaker.*outside retry\.Do.*GET.*\b3\b`
}
