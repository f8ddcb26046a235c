// Package weather is part of a tree that is reported: the client keeps the default backoff, which has no jitter.
package weather

import (
	"context"
	"net/http"

	"example.com/cases/nojitter/backoff_from_option/bad/internal/transport"
)

var client = transport.New() // want `the GET request is tried up to 5 times by the go-retryablehttp retry with waits that have no random part, the first of 1s`

func Forecast(ctx context.Context, url string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	return client.Do(req)
}
