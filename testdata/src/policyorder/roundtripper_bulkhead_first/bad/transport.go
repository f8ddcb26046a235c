// Package transport gives its round tripper a bulkhead outside a retry with backoff.
package transport

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/failsafehttp"
)

func NewClient() *http.Client {
	slots := bulkhead.New[*http.Response](16)
	again := failsafehttp.NewRetryPolicyBuilder().
		WithBackoff(200*time.Millisecond, 2*time.Second).
		AbortOnErrors(bulkhead.ErrFull).
		Build()
	return &http.Client{
		Timeout:   20 * time.Second,
		Transport: failsafehttp.NewRoundTripper(http.DefaultTransport, slots, again), // want `failsafe-go bulkhead.*outside.*failsafe-go.*GET`
	}
}

func Check(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := shared.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}

var shared = NewClient()
