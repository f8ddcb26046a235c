// Package carts retries a statement that is retried already, and that fails if it finds no row.
package carts

import (
	"database/sql"
	"time"
)

func drop(db *sql.DB, id string) error {
	var result sql.Result
	err := again(func() (err error) {
		result, err = db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err
	})
	if err != nil {
		return err
	}
	if n, _ := result.RowsAffected(); n == 0 {
		return sql.ErrNoRows
	}
	return nil
}

func Clear(db *sql.DB, id string) error {
	return again(func() error { return drop(db, id) }) // want `DELETE is sent up to 3 × 3 = 9 times, because`
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
