// Package commands is silent: the command lacks the method that asks for a retry.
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

func Credit(db *sql.DB) error { return dispatch(credit{db}) }

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
