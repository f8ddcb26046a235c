// Package fx is fine: a timeout may stand at any depth.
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
	return failsafe.With[any](trip, slow, limit).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		return fetch(e.Context(), addr)
	})
}
