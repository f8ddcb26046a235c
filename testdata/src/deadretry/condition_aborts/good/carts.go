// Package carts is silent: a failure asks for another attempt.
package carts

import (
	"context"
	"database/sql"
	"k8s.io/apimachinery/pkg/util/wait"
	"time"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Factor: 2, Steps: 5}, func() (bool, error) {
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return false, nil
		}
		return true, nil
	})
}
