// Package carts observes no failure.
package carts

import (
	"database/sql"
	"time"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

type stats struct{ failures int }

func (s *stats) observe(err error) {
	if err != nil {
		s.failures++
	}
}

func Clear(db *sql.DB) (err error) {
	for s := new(stats); s.failures < 10; time.Sleep(time.Second) { // want `the loop in Clear repeats DELETE for ever after a timeout: it`
		if err = drop(db); err == nil {
			break
		}
	}
	return err
}
