// Package grants clears another table than the one that it adds to.
package grants

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
)

func Set(ctx context.Context, db *sql.DB, user int, roles []string) error {
	return backoff.Retry(func() error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if _, err := tx.ExecContext(ctx, "DELETE FROM sessions WHERE user_id = $1", user); err != nil {
			return err
		}
		for _, r := range roles {
			if _, err := tx.ExecContext(ctx, "INSERT INTO grants (user_id, role) VALUES ($1, $2)", user, r); err != nil { // want `INSERT INTO grants is tried up to 4 times by backoff\.Retry with`
				return err
			}
		}
		return tx.Commit()
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
