// Package rates retries with a zero backoff chosen by a helper.
package rates

import (
	"context"

	"github.com/cenkalti/backoff/v5"
	"github.com/jmoiron/sqlx"
)

func options() []backoff.RetryOption {
	return []backoff.RetryOption{backoff.WithMaxTries(5), backoff.WithBackOff(&backoff.ZeroBackOff{})}
}

func Latest(ctx context.Context, db *sqlx.DB) (float64, error) {
	return backoff.Retry(ctx, func() (rate float64, err error) { // want `SELECT.*\b5\b.*backoff\.Retry`
		err = db.GetContext(ctx, &rate, "SELECT rate FROM rates ORDER BY at DESC LIMIT 1")
		return rate, err
	}, options()...)
}
