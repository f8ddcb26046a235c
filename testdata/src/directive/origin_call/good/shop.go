// Package shop is silent: the ignore at the POST holds for importers, and so is not
// unused.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/directive/origin_call/good/api"
	"example.com/cases/directive/origin_call/good/relay"
)

func Direct(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return api.Order(client, item)
	}, backoff.WithMaxTries(3))
}

func Relayed(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return relay.Order(client, item)
	}, backoff.WithMaxTries(3))
}
