// Package totals notes the event, and counts it whether or not that was new.
package totals

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
)

func Apply(ctx context.Context, db *sql.DB, eventID string, n int) error {
	return backoff.Retry(func() error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		_, err = tx.ExecContext(ctx, "INSERT INTO processed (event_id) VALUES ($1) ON CONFLICT DO NOTHING", eventID)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "UPDATE totals SET n = n + $1", n); err != nil { // want `UPDATE totals, which changes n by its own value, is tried up`
			return err
		}
		return tx.Commit()
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
