// Package shop retries a call in excluded code, which is still evidence.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/settings/exclude/bad2/legacy"
)

func Buy(ctx context.Context, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return legacy.Order(item) // want `unsaferetry: POST /orders`
	}, backoff.WithMaxTries(3))
}
