// Package carts logs the error that its loop waits for.
package carts

import (
	"database/sql"
	"log"
	"time"
)

func sweep(db *sql.DB) error {
	if _, err := db.Exec("DELETE FROM carts WHERE expired"); err != nil {
		log.Print(err)
	}
	return nil
}

func Start(db *sql.DB) (err error) {
	for range 3 { // want `the loop in Start never repeats DELETE: its function never returns a`
		if err = sweep(db); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
