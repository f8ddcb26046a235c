// Package carts is silent: an option may set the steps.
package carts

import (
	"database/sql"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func Drop(db *sql.DB, id string, options ...func(*wait.Backoff)) error {
	policy := wait.Backoff{Duration: time.Second}
	for _, option := range options {
		option(&policy)
	}
	return wait.ExponentialBackoff(policy, func() (bool, error) {
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
