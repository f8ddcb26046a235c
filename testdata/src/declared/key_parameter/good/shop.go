// Package shop is silent: the declared key stays the same, whatever the other
// arguments do.
package shop

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"

	"example.com/cases/declared/key_parameter/good/ledger"
)

func Sell(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	ref := uuid.NewString()
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, ref, item)
	}, backoff.WithMaxTries(3))
}

func Stamp(ctx context.Context, l ledger.Ledger, ref string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, ref, time.Now().String())
	}, backoff.WithMaxTries(3))
}
