// Package shop retries a method that is declared unsafe.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/interface_method/bad/ledger"
)

func Sell(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, item) // want `unsaferetry: l\.Note.*\b3\b`
	}, backoff.WithMaxTries(3))
}
