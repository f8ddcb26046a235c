// Package repo has a store, and a decorator that retries any store.
package repo

import (
	"database/sql"
	"time"
)

type Orders interface{ Add(item string) error }

type Table struct{ DB *sql.DB }

func (t Table) Add(item string) error {
	_, err := t.DB.Exec("INSERT INTO orders (item) VALUES ($1)", item)
	return err
}

type Retrying struct{ Orders }

func (r Retrying) Add(item string) error {
	return persist(func() error { return r.Orders.Add(item) })
}

func persist(fn func() error) error { return again(fn) }

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
