// Package shop makes the declared key in each attempt.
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
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, uuid.NewString(), item) // want `freshkey: l\.Note.*ref`
	}, backoff.WithMaxTries(3))
}
