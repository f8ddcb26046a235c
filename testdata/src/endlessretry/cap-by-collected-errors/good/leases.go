// Package leases is silent: the fifth failure ends it.
package leases

import (
	"database/sql"

	"github.com/avast/retry-go/v4"
)

func Expire(db *sql.DB) error {
	var failures []error
	return retry.Do(func() error {
		_, err := db.Exec("DELETE FROM leases WHERE expired")
		return err
	}, retry.Attempts(0), retry.RetryIf(func(err error) bool {
		failures = append(failures, err)
		return len(failures) < 5
	}))
}
