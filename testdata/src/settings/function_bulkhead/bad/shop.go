// Package shop declares that Run, which is around a retry, is a bulkhead.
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
	return r.Run(ctx, func(ctx context.Context) error { // want `policyorder: .*bulkhead.*backoff[.]Retry`
		_, err := backoff.Retry(ctx, func() (bool, error) { return true, db.PingContext(ctx) }, backoff.WithMaxTries(3))
		return err
	})
}
