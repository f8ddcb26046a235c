// Package carts is silent: each attempt waits until the limiter allows it.
package carts

import (
	"database/sql"
	"time"

	"golang.org/x/time/rate"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

var pace = rate.NewLimiter(1, 1)

func Clear(db *sql.DB) (err error) {
	for n := 0; n < 5; n++ {
		for !pace.Allow() {
			time.Sleep(10 * time.Millisecond)
		}
		if err = drop(db); err == nil {
			break
		}
	}
	return err
}
