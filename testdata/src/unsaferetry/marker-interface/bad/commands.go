// Package commands marks a credit as repeatable.
package commands

import (
	"database/sql"
	"time"
)

type command interface{ execute() error }

type repeatable interface{ mayRepeat() }

func dispatch(c command) error {
	if _, ok := c.(repeatable); ok {
		return again(c.execute)
	}
	return c.execute()
}

type credit struct{ db *sql.DB }

func (c credit) execute() error {
	_, err := c.db.Exec("UPDATE accounts SET balance = balance + 1")
	return err
}

func (credit) mayRepeat() {}

func Credit(db *sql.DB) error { return dispatch(credit{db}) }

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil { // want `UPDATE accounts, which changes balance by its own value, is tried up`
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
