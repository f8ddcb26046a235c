// Package totals makes the id of its row in each attempt.
package totals

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
	"github.com/google/uuid"
)

func Settle(ctx context.Context, db *sql.DB, n int) error {
	return backoff.Retry(func() error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if _, err := tx.ExecContext(ctx, "INSERT INTO transfers (id, amount) VALUES ($1, $2)", uuid.NewString(), n); err != nil { // want `INSERT INTO transfers is tried up to 4 times by backoff\.Retry with`
			return err
		}
		if _, err := tx.ExecContext(ctx, "UPDATE totals SET n = n + $1", n); err != nil { // want `UPDATE totals, which changes n by its own value, is tried up`
			return err
		}
		return tx.Commit()
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
