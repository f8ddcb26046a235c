// Package shop reaches a declared method through a package that embeds its interface.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/two_packages_away/bad/books"
)

func Sell(ctx context.Context, b books.Books, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return b.Note(ctx, item) // want `unsaferetry: b\.Note.*\b3\b`
	}, backoff.WithMaxTries(3))
}
