// Package shop has the usual order, which is not the team's.
package shop

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewCircuitBreaker[bool](gobreaker.Settings{})

func Check(ctx context.Context, db *sql.DB) (bool, error) {
	return backoff.Retry(ctx, func() (bool, error) { // want `backoff\.Retry.*breaker.*configured`
		return breaker.Execute(func() (bool, error) { return true, db.PingContext(ctx) })
	}, backoff.WithMaxTries(3))
}
