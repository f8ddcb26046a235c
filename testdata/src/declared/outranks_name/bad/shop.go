// Package shop retries a method whose name tells of a write.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/outranks_name/bad/ledger"
)

func Sell(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Charge(ctx, item) // want `unsaferetry: l\.Charge.*\b3\b`
	}, backoff.WithMaxTries(3))
}
