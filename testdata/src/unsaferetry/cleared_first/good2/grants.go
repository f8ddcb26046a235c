// Package grants is silent: each attempt empties the table.
package grants

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
)

func Load(ctx context.Context, db *sql.DB, v string) error {
	return backoff.Retry(func() error {
		if _, err := db.ExecContext(ctx, "TRUNCATE staging"); err != nil {
			return err
		}
		_, err := db.ExecContext(ctx, "INSERT INTO staging (v) VALUES ($1)", v)
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
