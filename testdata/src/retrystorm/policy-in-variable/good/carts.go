// Package carts is silent: the outer policy repeats only a conflict.
package carts

import (
	"database/sql"
	"errors"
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

var inner, outer = Policy{Attempts: 3}, Policy{Attempts: 4, Retryable: func(err error) bool { return errors.Is(err, sql.ErrTxDone) }}

func Clear(db *sql.DB) error {
	return outer.Do(func() error {
		return inner.Do(func() error {
			_, err := db.Exec("DELETE FROM carts")
			return err
		})
	})
}
