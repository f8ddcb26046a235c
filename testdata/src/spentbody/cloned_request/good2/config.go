// Package config clones a request that has no body.
package config

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"
)

func Sync(ctx context.Context, hc *http.Client, doc string) (*http.Response, error) {
	base, err := http.NewRequest(http.MethodGet, "https://config.example/"+doc, http.NoBody)
	if err != nil {
		return nil, err
	}
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req := base.Clone(ctx)
		return hc.Do(req)
	}, backoff.WithMaxTries(4))
}
