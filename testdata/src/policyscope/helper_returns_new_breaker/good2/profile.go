// Package profile is fine: the factory's result is kept in a package variable.
package profile

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/cases/policyscope/helper_returns_new_breaker/good2/breakers"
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

var cb = breakers.For("profile")

func Load(ctx context.Context, addr string) error {
	_, err := cb.Execute(func() (any, error) { return nil, fetch(ctx, addr) })
	return err
}
