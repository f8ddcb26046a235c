// Package lobby is fine: only cancellation is excused, and a fallback exists.
package lobby

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var cb = gobreaker.NewCircuitBreaker[any](settings())

func settings() gobreaker.Settings {
	st := gobreaker.Settings{Name: "lobby"}
	st.IsSuccessful = func(err error) bool { return err == nil || errors.Is(err, context.Canceled) }
	return st
}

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

func State(ctx context.Context, addr string) string {
	if _, err := cb.Execute(func() (any, error) { return nil, fetch(ctx, addr) }); err != nil {
		return "unknown"
	}
	return "up"
}
