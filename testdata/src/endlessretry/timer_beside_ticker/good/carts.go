// Package carts is silent: the time limit starts before the loop.
package carts

import (
	"database/sql"
	"errors"
	"time"
)

func Drop(db *sql.DB, id string) error {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	limit := time.After(time.Minute)
	for {
		select {
		case <-limit:
			return errors.New("no time left")
		case <-tick.C:
		}
		if _, err := db.Exec("DELETE FROM carts WHERE id = $1", id); err == nil {
			return nil
		}
	}
}
