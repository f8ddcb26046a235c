// Package carts is silent: it ends when its bucket of tokens is empty.
package carts

import (
	"database/sql"

	"github.com/avast/retry-go/v5"
)

func Drop(db *sql.DB, id string) error {
	return retry.New(retry.UntilSucceeded(), retry.WithFixedTokenBucketThrottle(retry.FixedTokenBucketThrottleConfig{})).Do(func() error {
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
