// Package carts never adds to the time that it has slept.
package carts

import (
	"database/sql"
	"math/rand/v2"
	"time"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

func Clear(db *sql.DB) (err error) {
	for slept := time.Duration(0); slept < time.Minute; { // want `the loop in Clear repeats DELETE for ever after a timeout: it`
		if err = drop(db); err == nil {
			break
		}
		pause := time.Second + rand.N(time.Second)
		time.Sleep(pause)
	}
	return err
}
