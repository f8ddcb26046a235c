// Package shop is silent: the declared field is set before the retry.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"

	"example.com/cases/declared/key_field/good/ledger"
)

func Sell(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	e := &ledger.Entry{Ref: uuid.NewString(), Item: item}
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, e)
	}, backoff.WithMaxTries(3))
}
