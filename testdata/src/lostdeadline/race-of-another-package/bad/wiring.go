// Package wiring has a helper abandon its statement.
package wiring

import (
	"database/sql"
	"time"

	"example.com/cases/lostdeadline/race-of-another-package/bad/race"
)

func Clear(db *sql.DB) error {
	return race.Within(time.Second, func() error { // want `the select gives up on its timer but DELETE runs on`
		_, err := db.Exec("DELETE FROM carts")
		return err
	})
}
