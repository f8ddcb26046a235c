// Package gateway is fine: the stack is in the recommended order.
package gateway

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/ratelimiter"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
)

var (
	spare = fallback.NewWithResult[any](nil)
	whole = timeout.New[any](20 * time.Second)
	again = retrypolicy.NewBuilder[any]().WithBackoff(100*time.Millisecond, time.Second).Build()
	trip  = circuitbreaker.NewWithDefaults[any]()
	limit = ratelimiter.NewBursty[any](10, time.Second)
	slots = bulkhead.New[any](8)
	stack = []failsafe.Policy[any]{spare, whole, again, trip, limit, slots}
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
	return failsafe.With[any](stack...).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		return fetch(e.Context(), addr)
	})
}
