// Package shop makes the value of a declared header in each attempt.
package shop

import (
	"context"
	"net/http"
	"strings"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"
)

func Pay(ctx context.Context, client *http.Client, order string) (*http.Response, error) {
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req, err := http.NewRequestWithContext(ctx, "POST", "https://pay.example.com/charges", strings.NewReader(order))
		if err != nil {
			return nil, backoff.Permanent(err)
		}
		req.Header.Set("X-Once", uuid.NewString())
		return client.Do(req) // want `freshkey: POST /charges.*X-Once`
	}, backoff.WithMaxTries(3))
}
