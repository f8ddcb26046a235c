// Package geo builds a circuit breaker for each lookup and drops it afterwards, so
// it never sees the five failures that would open it.
// Reported in another language: https://github.com/awolden/brakes/issues/88
package geo

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/timeout"
)

func newBreaker() circuitbreaker.CircuitBreaker[string] {
	return circuitbreaker.NewBuilder[string]().
		WithFailureThreshold(5).
		WithDelay(30 * time.Second).
		Build()
}

func Region(ctx context.Context, hc *http.Client, host, addr string) (string, error) {
	breaker := newBreaker() // want `failsafe-go breaker.*dropped`
	stack := failsafe.With[string](fallback.NewWithResult("unknown"), breaker, timeout.New[string](time.Second))
	return stack.WithContext(ctx).GetWithExecution(func(e failsafe.Execution[string]) (string, error) {
		req, err := http.NewRequestWithContext(e.Context(), http.MethodGet, "https://"+host+"/region/"+addr, nil)
		if err != nil {
			return "", err
		}
		resp, err := hc.Do(req)
		if err != nil {
			return "", err
		}
		defer resp.Body.Close()
		region, err := io.ReadAll(resp.Body)
		return string(region), err
	})
}
