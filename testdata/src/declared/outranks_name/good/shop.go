// Package shop is silent: the declaration outranks the name.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/outranks_name/good/ledger"
)

func Sell(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Charge(ctx, item)
	}, backoff.WithMaxTries(3))
}
