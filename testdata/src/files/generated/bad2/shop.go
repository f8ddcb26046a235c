// Package shop retries a POST in a generated file, which is evidence. The finding
// stands in the file that a person can mend.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"
)

func Buy(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return Order(client, item) // want `unsaferetry: POST /orders`
	}, backoff.WithMaxTries(3))
}
