// Package carts makes its schedule anew in each round.
package carts

import (
	"database/sql"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts WHERE expired")
	return err
}

type Sweeper struct{ schedule backoff.BackOff }

func (s *Sweeper) Sweep(db *sql.DB) {
	for range 3 { // want `DELETE is tried up to 3 times by the loop in Sweeper\.Sweep`
		if drop(db) == nil {
			return
		}
		s.schedule = backoff.NewExponentialBackOff()
		time.Sleep(s.schedule.NextBackOff())
	}
}
