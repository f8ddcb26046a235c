// Package weather is part of a tree that is silent: the only caller passes an option that installs a jittered backoff.
package weather

import (
	"context"
	"net/http"

	"example.com/cases/nojitter/backoff_from_option/good/internal/transport"
	"github.com/hashicorp/go-retryablehttp"
)

var client = transport.New(transport.WithBackoff(retryablehttp.RateLimitLinearJitterBackoff))

func Forecast(ctx context.Context, url string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	return client.Do(req)
}
