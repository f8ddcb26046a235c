// Package shop is silent: the host is declared to honour keys.
package shop

import (
	"context"
	"net/http"
	"strings"

	"github.com/cenkalti/backoff/v5"
)

func Pay(ctx context.Context, client *http.Client, order string) (*http.Response, error) {
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req, err := http.NewRequestWithContext(ctx, "POST", "https://pay.example.com/charges", strings.NewReader(order))
		if err != nil {
			return nil, backoff.Permanent(err)
		}
		req.Header.Set("Idempotency-Key", order)
		return client.Do(req)
	}, backoff.WithMaxTries(3))
}
