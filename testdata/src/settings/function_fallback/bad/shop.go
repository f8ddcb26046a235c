// Package shop declares that Run, which is inside a breaker, is a fallback.
package shop

import (
	"context"
	"database/sql"

	"github.com/sony/gobreaker/v2"
)

type Runner interface {
	Run(ctx context.Context, op func(context.Context) error) error
}

var breaker = gobreaker.NewCircuitBreaker[bool](gobreaker.Settings{})

func Check(ctx context.Context, r Runner, db *sql.DB) (bool, error) {
	return breaker.Execute(func() (bool, error) { // want `policyorder: .*breaker.*fallback`
		return true, r.Run(ctx, func(ctx context.Context) error { return db.PingContext(ctx) })
	})
}
