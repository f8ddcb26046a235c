// Package config clones a request whose body the first attempt consumed.
package config

import (
	"context"
	"net/http"
	"strings"

	"github.com/cenkalti/backoff/v5"
)

func Sync(ctx context.Context, hc *http.Client, doc string) (*http.Response, error) {
	base, err := http.NewRequest(http.MethodPut, "https://config.example/doc", strings.NewReader(doc))
	if err != nil {
		return nil, err
	}
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req := base.Clone(ctx)
		return hc.Do(req) // want `PUT /doc.*\b4\b.*backoff\.Retry`
	}, backoff.WithMaxTries(4))
}
