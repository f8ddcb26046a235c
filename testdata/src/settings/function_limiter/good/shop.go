// Package shop is silent: nothing says that Run is a limiter.
package shop

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

type Runner interface {
	Run(ctx context.Context, op func(context.Context) error) error
}

func Check(ctx context.Context, r Runner, db *sql.DB) error {
	return r.Run(ctx, func(ctx context.Context) error {
		_, err := backoff.Retry(ctx, func() (bool, error) { return true, db.PingContext(ctx) }, backoff.WithMaxTries(3))
		return err
	})
}
