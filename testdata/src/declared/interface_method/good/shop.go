// Package shop is silent: nothing says that Note is a write.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/interface_method/good/ledger"
)

func Sell(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, item)
	}, backoff.WithMaxTries(3))
}
