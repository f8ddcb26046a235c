// Package shop retries its own method, which is declared unsafe.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
)

type Till struct {
	send func(item string) (string, error)
}

//resilvet:nonidempotent
func (t *Till) Note(item string) (string, error) { return t.send(item) }

func Sell(ctx context.Context, t *Till, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return t.Note(item) // want `unsaferetry: t\.Note.*\b3\b`
	}, backoff.WithMaxTries(3))
}
