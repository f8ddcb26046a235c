// Package shop passes a new key, or none, in the declared field.
package shop

import (
	"context"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"

	"example.com/cases/declared/key_field/bad/ledger"
)

func Fresh(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, &ledger.Entry{Ref: uuid.NewString(), Item: item}) // want `freshkey: l\.Note.*\b3\b.*Ref`
	}, backoff.WithMaxTries(3))
}

func Empty(ctx context.Context, l ledger.Ledger, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return l.Note(ctx, &ledger.Entry{Item: item}) // want `unsaferetry: l\.Note.*\b3\b`
	}, backoff.WithMaxTries(3))
}
