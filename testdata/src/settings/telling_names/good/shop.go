// Package shop is silent: its list replaces the usual one, which holds Charge.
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
		return l.Charge(ctx, item)
	}, backoff.WithMaxTries(3))
}
