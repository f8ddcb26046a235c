// Package zones stores DNS zone files.
//
// The library repeats only errors wrapped in RetryableError and the attempt
// wraps none, so the first failure is final.
//
// Constructed.
package zones

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/sethvargo/go-retry"
)

var client = &http.Client{Timeout: 10 * time.Second}

func Store(ctx context.Context, url, zone string) error {
	b := retry.WithMaxRetries(4, retry.WithJitterPercent(20, retry.NewExponential(time.Second)))
	return retry.Do(ctx, b, func(ctx context.Context) error { // want `retry\.Do.*PUT.*marked`
		req, err := http.NewRequestWithContext(ctx, http.MethodPut, url, strings.NewReader(zone))
		if err != nil {
			return err
		}
		resp, err := client.Do(req)
		if err != nil {
			return fmt.Errorf("store zone: %w", err)
		}
		defer resp.Body.Close()
		return verdict(resp)
	})
}

func verdict(resp *http.Response) error {
	switch {
	case resp.StatusCode >= 500:
		return fmt.Errorf("server failed: %s", resp.Status)
	case resp.StatusCode >= 400:
		return fmt.Errorf("zone refused: %s", resp.Status)
	}
	return nil
}
