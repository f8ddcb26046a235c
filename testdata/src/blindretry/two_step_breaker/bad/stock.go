// Package stock asks again for a permit that its breaker has refused.
package stock

import (
	"context"
	"database/sql"
	"errors"

	"github.com/cenkalti/backoff/v5"
	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewTwoStepCircuitBreaker[int](gobreaker.Settings{})

func Level(ctx context.Context, db *sql.DB) (int, error) {
	return backoff.Retry(ctx, func() (n int, err error) { // want `even when its own breaker rejects it`
		done, err := breaker.Allow()
		if err != nil {
			return 0, errors.Join(err)
		}
		err = db.QueryRowContext(ctx, "SELECT level FROM stock").Scan(&n)
		done(err)
		return n, err
	}, backoff.WithMaxTries(3))
}
