// Package carts never applies its options.
package carts

import (
	"database/sql"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func Drop(db *sql.DB, id string, options ...func(*wait.Backoff)) error {
	policy := wait.Backoff{Duration: time.Second}
	return wait.ExponentialBackoff(policy, func() (bool, error) { // want `wait\.ExponentialBackoff never repeats DELETE: its number of attempts is not set, which`
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
