// Package carts has a schedule that never waits.
package carts

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	_, err := backoff.Retry(ctx, func() (bool, error) { // want `DELETE is tried up to 4 times by backoff\.Retry with no wait`
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return false, err
		}
		return true, nil
	}, backoff.WithBackOff(&backoff.ZeroBackOff{}), backoff.WithMaxTries(4))
	return err
}
