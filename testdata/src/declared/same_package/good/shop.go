// Package shop is silent: its own method is declared safe.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
)

type Till struct {
	send func(item string) (string, error)
}

//resilvet:idempotent
func (t *Till) Charge(item string) (string, error) { return t.send(item) }

func Sell(ctx context.Context, t *Till, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return t.Charge(item)
	}, backoff.WithMaxTries(3))
}
