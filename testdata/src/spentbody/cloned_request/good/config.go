// Package config restores the body through GetBody.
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
		body, err := base.GetBody()
		if err != nil {
			return nil, backoff.Permanent(err)
		}
		req.Body = body
		return hc.Do(req)
	}, backoff.WithMaxTries(4))
}
