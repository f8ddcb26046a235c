// Package stock is silent: a refusal ends the retry.
package stock

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewTwoStepCircuitBreaker[int](gobreaker.Settings{})

func Level(ctx context.Context, db *sql.DB) (int, error) {
	return backoff.Retry(ctx, func() (n int, err error) {
		done, err := breaker.Allow()
		if err != nil {
			return 0, backoff.Permanent(err)
		}
		err = db.QueryRowContext(ctx, "SELECT level FROM stock").Scan(&n)
		done(err)
		return n, err
	}, backoff.WithMaxTries(3))
}
