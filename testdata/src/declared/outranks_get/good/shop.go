// Package shop is silent: a GET is a read unless it is declared otherwise.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/declared/outranks_get/good/ledger"
)

func Sell(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return ledger.Note(client, item)
	}, backoff.WithMaxTries(3))
}
