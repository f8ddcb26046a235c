// Package tiles clears its counts every 500 ms, so a call that times out after two
// seconds is never counted.
package tiles

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var cb = gobreaker.NewCircuitBreaker[any](settings())

func settings() gobreaker.Settings {
	st := gobreaker.Settings{Name: "tiles"}
	st.Interval = 500 * time.Millisecond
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
	if _, err := cb.Execute(func() (any, error) { return nil, fetch(ctx, addr) }); err != nil { // want `gobreaker breaker`
		return "unknown"
	}
	return "up"
}
