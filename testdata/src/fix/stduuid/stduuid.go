// Package stduuid makes its keys with the standard library's uuid.
package stduuid

import (
	"context"
	"net/http"
	"time"
	"uuid"

	"github.com/cenkalti/backoff/v5"
)

var client = &http.Client{Timeout: time.Second}

func Moved(ctx context.Context, url string) (*http.Response, error) {
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, url+"/charges", nil)
		req.Header.Set("Idempotency-Key", uuid.NewV7().String())
		return client.Do(req)
	})
}

func Added(ctx context.Context) (*http.Response, error) {
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, "https://bank.example/charges", nil)
		return client.Do(req)
	})
}
