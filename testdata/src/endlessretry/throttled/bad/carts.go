// Package carts has nothing to end it.
package carts

import (
	"database/sql"

	"github.com/avast/retry-go/v5"
)

func Drop(db *sql.DB, id string) error {
	return retry.New(retry.UntilSucceeded()).Do(func() error { // want `the avast/retry-go retry repeats DELETE for ever after a timeout: it has`
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
