// Package carts is silent: the error sets the wait.
package carts

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	_, err := backoff.Retry(ctx, func() (bool, error) {
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return false, backoff.RetryAfter(2)
		}
		return true, nil
	}, backoff.WithBackOff(&backoff.ZeroBackOff{}), backoff.WithMaxTries(4))
	return err
}
