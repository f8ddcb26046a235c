// Package carts is silent: the schedule is made once, when it is first needed.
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
	for range 3 {
		if drop(db) == nil {
			return
		}
		if s.schedule == nil {
			s.schedule = backoff.NewExponentialBackOff()
		}
		time.Sleep(s.schedule.NextBackOff())
	}
}
