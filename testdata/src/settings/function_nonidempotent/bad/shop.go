// Package shop retries a method that its settings declare unsafe.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
)

type Ledger interface {
	Note(ctx context.Context, item string) (string, error)
}

func Sell(ctx context.Context, l Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, item) // want `unsaferetry: l\.Note.*\b3\b`
	}, backoff.WithMaxTries(3))
}
