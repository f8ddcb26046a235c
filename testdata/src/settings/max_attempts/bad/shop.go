// Package shop makes one attempt more than it allows.
package shop

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

func Check(ctx context.Context, db *sql.DB) (bool, error) {
	return backoff.Retry(ctx, func() (bool, error) {
		return ping(ctx, db) // want `retrystorm: .*3 × 2 = 6`
	}, backoff.WithMaxTries(3))
}

func ping(ctx context.Context, db *sql.DB) (bool, error) {
	return backoff.Retry(ctx, func() (bool, error) { return true, db.PingContext(ctx) }, backoff.WithMaxTries(2))
}
