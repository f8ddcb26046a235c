// Package shop is silent: a retry that never repeats has none of the faults that the
// other rules name.
package shop

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

func Count(ctx context.Context, db *sql.DB) (bool, error) {
	return backoff.Retry(ctx, func() (bool, error) {
		_, err := db.ExecContext(ctx, "UPDATE pages SET visits = visits + 1")
		return err == nil, nil
	}, backoff.WithBackOff(&backoff.ZeroBackOff{}))
}
