// Package export is fine: a retry holds no state and may be built for each call.
package export

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
)

var (
	slow = timeout.New[any](5 * time.Second)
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
	return failsafe.With[any](slow, retrypolicy.NewBuilder[any]().WithBackoff(100*time.Millisecond, time.Second).Build()).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		return fetch(e.Context(), addr)
	})
}
