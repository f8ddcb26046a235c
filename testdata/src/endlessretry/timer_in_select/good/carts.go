// Package carts is silent: the time limit starts before the loop.
package carts

import (
	"database/sql"
	"time"
)

func Drop(db *sql.DB, id string) error {
	limit := time.After(time.Minute)
	for {
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		if err == nil {
			return nil
		}
		select {
		case <-limit:
			return err
		case <-time.After(time.Second):
		}
	}
}
