// Package carts nests two policies that have no test.
package carts

import (
	"database/sql"
	"time"
)

type Policy struct {
	Attempts  int
	Retryable func(error) bool
}

func (p Policy) Do(fn func() error) (err error) {
	for range p.Attempts {
		if err = fn(); err == nil || p.Retryable != nil && !p.Retryable(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

var inner, outer = Policy{Attempts: 3}, Policy{Attempts: 4}

func Clear(db *sql.DB) error {
	return outer.Do(func() error {
		return inner.Do(func() error { // want `DELETE is sent up to 4 × 3 = 12 times, because`
			_, err := db.Exec("DELETE FROM carts")
			return err
		})
	})
}
