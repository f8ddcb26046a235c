// Package fx is fine: the breaker is outside the limiter.
package fx

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/ratelimiter"
	"github.com/failsafe-go/failsafe-go/timeout"
)

var (
	limit = ratelimiter.NewBursty[any](10, time.Second)
	trip  = circuitbreaker.NewWithDefaults[any]()
	slow  = timeout.New[any](3 * time.Second)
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

func Check(ctx context.Context, addr string) error {
	return failsafe.With[any](slow, trip, limit).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		return fetch(e.Context(), addr)
	})
}
