// Package carts is silent: it asks its schedule how long it has run.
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
	for {
		if err := drop(db); err == nil || schedule.GetElapsedTime() > time.Minute {
			return err
		}
		time.Sleep(schedule.NextBackOff())
	}
}
