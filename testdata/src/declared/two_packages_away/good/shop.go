// Package shop is silent: the method is declared safe two packages away.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/two_packages_away/good/books"
)

func Sell(ctx context.Context, b books.Books, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return b.Charge(ctx, item)
	}, backoff.WithMaxTries(3))
}
