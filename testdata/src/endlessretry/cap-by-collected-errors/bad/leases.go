// Package leases collects failures without end.
package leases

import (
	"database/sql"

	"github.com/avast/retry-go/v4"
)

func Expire(db *sql.DB) error {
	var failures []error
	return retry.Do(func() error { // want `retry\.Do repeats DELETE for ever after a timeout: it has no cap,`
		_, err := db.Exec("DELETE FROM leases WHERE expired")
		return err
	}, retry.Attempts(0), retry.RetryIf(func(err error) bool {
		failures = append(failures, err)
		return true
	}))
}
