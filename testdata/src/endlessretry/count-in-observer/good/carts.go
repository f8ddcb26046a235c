// Package carts is silent: a method that is named as a metric's counts the failures.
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
	for s := new(stats); s.failures < 10; time.Sleep(time.Second) {
		if err = drop(db); err == nil {
			break
		}
		s.observe(err)
	}
	return err
}
