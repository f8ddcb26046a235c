// Package shop retries a function that posts.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/outranks_post/bad/ledger"
)

func Sell(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return ledger.Note(client, item) // want `unsaferetry: POST /notes.*\b3\b`
	}, backoff.WithMaxTries(3))
}
