// Package shop is silent: the key is made before the retry.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"

	"example.com/cases/declared/idempotent_by_key/good/ledger"
)

func Sell(ctx context.Context, client *http.Client, item string) (string, error) {
	ref := uuid.NewString()
	return backoff.Retry(ctx, func() (string, error) {
		return ledger.Note(client, ref, item)
	}, backoff.WithMaxTries(3))
}
