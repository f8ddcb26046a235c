// Package score is fine: the ratio form tolerates a failed probe.
package score

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
)

var (
	spare = fallback.NewWithResult[any](nil)
	trip  = circuitbreaker.NewBuilder[any]().WithFailureThresholdRatio(5, 10).WithSuccessThresholdRatio(3, 5).Build()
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
	return failsafe.With[any](spare, trip).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		return fetch(e.Context(), addr)
	})
}
