// Package rates has a caller that passes no context.
package rates

import (
	"context"
	"net/http"
)

func Today() (*http.Response, error) { return Fetch(nil) }

func Fetch(ctx context.Context) (*http.Response, error) {
	if ctx == nil {
		ctx = context.Background()
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://rates.example.com/today", nil)
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(req) // want `GET /today can wait for ever: http\.DefaultClient has no timeout and context\.Background\(\)`
}
