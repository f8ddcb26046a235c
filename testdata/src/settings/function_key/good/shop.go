// Package shop is silent: the declared key is made before the retry.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"
)

type Ledger interface {
	Note(ctx context.Context, ref, item string) (string, error)
}

func Sell(ctx context.Context, l Ledger, item string) (string, error) {
	ref := uuid.NewString()
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, ref, item)
	}, backoff.WithMaxTries(3))
}
