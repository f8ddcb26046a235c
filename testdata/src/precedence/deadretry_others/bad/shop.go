// Package shop has a retry that would be unsafe and hasty if it ever repeated. Only
// deadretry speaks.
package shop

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

func Count(ctx context.Context, db *sql.DB) (bool, error) {
	return backoff.Retry(ctx, func() (bool, error) { // want `deadretry: backoff\.Retry.*UPDATE pages`
		_, err := db.ExecContext(ctx, "UPDATE pages SET visits = visits + 1")
		return err == nil, nil
	}, backoff.WithBackOff(&backoff.ZeroBackOff{}))
}
