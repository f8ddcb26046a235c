// Package stock is fine: the retry is outside the breaker.
package stock

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/cases/policyorder/generic_decorators/good/guard"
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
	return guard.Again(ctx, func() error { return guard.Break(cb, call) })
}
