// Package collecting gathers errors with multierr.
package collecting

import (
	"database/sql"

	"github.com/avast/retry-go/v4"
	"go.uber.org/multierr"
)

func Collected(db *sql.DB) error {
	return retry.Do(func() (all error) {
		_, err := db.Exec("DELETE FROM carts")
		multierr.AppendInto(&all, err)
		return all
	})
}

func Dropped(db *sql.DB) error {
	return retry.Do(func() error { // want "deadretry: "
		var all error
		_, err := db.Exec("DELETE FROM carts")
		multierr.AppendInto(&all, err)
		return nil
	})
}
