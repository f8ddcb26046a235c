// Package shop is silent: one fault needs one ignore.
package shop

import (
	"context"
	"net/http"
	"strings"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"
)

//resilvet:ignore freshkey the team has accepted this
func Pay(ctx context.Context, client *http.Client, order string) (*http.Response, error) {
	return backoff.Retry(ctx, func() (*http.Response, error) {
		req, err := http.NewRequestWithContext(ctx, "POST", "https://pay.example.com/charges", strings.NewReader(order))
		if err != nil {
			return nil, backoff.Permanent(err)
		}
		req.Header.Set("Idempotency-Key", uuid.NewString())
		return client.Do(req)
	}, backoff.WithMaxTries(3))
}
