// Package shop is silent: a failed Commit ends the retry.
package shop

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

func Add(ctx context.Context, db *sql.DB, text string) (bool, error) {
	return backoff.Retry(ctx, func() (bool, error) {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return false, err
		}
		defer tx.Rollback()
		if _, err := tx.ExecContext(ctx, "INSERT INTO notes (body) VALUES ($1)", text); err != nil {
			return false, err
		}
		return true, backoff.Permanent(tx.Commit())
	}, backoff.WithMaxTries(3))
}
