// Package shop is silent: its settings declare another method.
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
		return l.Note(ctx, item)
	}, backoff.WithMaxTries(3))
}
