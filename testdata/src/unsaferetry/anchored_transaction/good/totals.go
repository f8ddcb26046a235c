// Package totals is silent: a repeat fails on the row, whose id is fixed.
package totals

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
	"github.com/google/uuid"
)

func Settle(ctx context.Context, db *sql.DB, n int) error {
	id := uuid.NewString()
	return backoff.Retry(func() error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if _, err := tx.ExecContext(ctx, "INSERT INTO transfers (id, amount) VALUES ($1, $2)", id, n); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "UPDATE totals SET n = n + $1", n); err != nil {
			return err
		}
		return tx.Commit()
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
