// Package shop retries a GET that is declared to write.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/outranks_get/bad/ledger"
)

func Sell(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return ledger.Note(client, item) // want `unsaferetry: .*Note.*\b3\b`
	}, backoff.WithMaxTries(3))
}
