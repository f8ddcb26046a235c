// Package carts is silent: a literal sets the flag that ends the loop.
package carts

import (
	"database/sql"
	"time"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts WHERE expired")
	return err
}

func Sweep(db *sql.DB) {
	done, failures := false, 0
	fail := func() {
		failures++
		done = failures > 3
	}
	for !done {
		if drop(db) == nil {
			return
		}
		fail()
		time.Sleep(time.Second)
	}
}
