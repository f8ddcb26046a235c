// Package carts is silent: only the first repeat comes at once.
package carts

import (
	"database/sql"
	"time"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

func Clear(db *sql.DB) (err error) {
	for n := range 5 {
		if err = drop(db); err == nil {
			break
		}
		if n > 0 {
			time.Sleep(time.Second << n)
		}
	}
	return err
}
