// Package carts gives up if its limiter says no, and never waits.
package carts

import (
	"database/sql"

	"golang.org/x/time/rate"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

var pace = rate.NewLimiter(1, 1)

func Clear(db *sql.DB) (err error) {
	for n := 0; n < 5; n++ { // want `DELETE is tried up to 5 times by the loop in Clear`
		if !pace.Allow() {
			break
		}
		if err = drop(db); err == nil {
			break
		}
	}
	return err
}
