// Package shop makes a new key for a function that is idempotent by that key.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"

	"example.com/cases/declared/idempotent_by_key/bad/ledger"
)

func Sell(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return ledger.Note(client, uuid.NewString(), item) // want `freshkey: .*\b3\b.*ref`
	}, backoff.WithMaxTries(3))
}
