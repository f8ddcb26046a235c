// Package rates is silent: it only guards against a nil context, which no caller in sight passes.
package rates

import (
	"context"
	"net/http"
)

func Fetch(ctx context.Context) (*http.Response, error) {
	if ctx == nil {
		ctx = context.Background()
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://rates.example.com/today", nil)
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(req)
}
