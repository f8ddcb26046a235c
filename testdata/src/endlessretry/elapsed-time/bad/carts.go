// Package carts has switched its time limit off.
package carts

import (
	"database/sql"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

func Clear(db *sql.DB) error {
	schedule := backoff.NewExponentialBackOff(backoff.WithMaxElapsedTime(0))
	for { // want `the loop in Clear repeats DELETE for ever after a timeout: it`
		if err := drop(db); err == nil {
			return err
		}
		time.Sleep(schedule.NextBackOff())
	}
}
