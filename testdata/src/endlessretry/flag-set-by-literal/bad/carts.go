// Package carts counts its failures, and never sets the flag.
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
	}
	for !done { // want `the loop in Sweep repeats DELETE for ever after a timeout: it`
		if drop(db) == nil {
			return
		}
		fail()
		time.Sleep(time.Second)
	}
}
