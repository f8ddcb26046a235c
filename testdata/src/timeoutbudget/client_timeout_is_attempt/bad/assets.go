// Package assets retries with a client whose timeout is longer than the whole budget.
package assets

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var hc = &http.Client{Timeout: 30 * time.Second}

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

func Verify(ctx context.Context, addr string) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return backoff.Retry(func() error { return fetch(ctx, addr) }, backoff.WithContext(backoff.NewExponentialBackOff(), ctx)) // want `GET.*\b30s.*\b10s.*backoff\.Retry`
}
