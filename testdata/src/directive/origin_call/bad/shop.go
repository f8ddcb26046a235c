// Package shop retries a POST of another package, directly and through a third.
package shop

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/directive/origin_call/bad/api"
	"example.com/cases/directive/origin_call/bad/relay"
)

func Direct(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return api.Order(client, item) // want `unsaferetry: POST /orders.*\b3\b`
	}, backoff.WithMaxTries(3))
}

func Relayed(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return relay.Order(client, item) // want `unsaferetry: POST /orders.*\b3\b`
	}, backoff.WithMaxTries(3))
}
