// Package carts returns each failure as an error, which ends the backoff.
package carts

import (
	"context"
	"database/sql"
	"k8s.io/apimachinery/pkg/util/wait"
	"time"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Factor: 2, Steps: 5}, func() (bool, error) { // want `wait\.ExponentialBackoff never repeats DELETE: its condition returns every failure as an error,`
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return false, err
		}
		return true, nil
	})
}
