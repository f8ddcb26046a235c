// Package shop retries a method with a name from its own list.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
)

type Ledger interface {
	Charge(ctx context.Context, item string) (string, error)
	Mint(ctx context.Context, item string) (string, error)
}

func Sell(ctx context.Context, l Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Mint(ctx, item) // want `unsaferetry: l\.Mint`
	}, backoff.WithMaxTries(3))
}
