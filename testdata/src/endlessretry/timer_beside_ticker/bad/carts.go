// Package carts starts its time limit anew at every tick.
package carts

import (
	"database/sql"
	"errors"
	"time"
)

func Drop(db *sql.DB, id string) error {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for { // want `the loop in Drop repeats DELETE for ever after a timeout: it`
		select {
		case <-time.After(time.Minute):
			return errors.New("no time left")
		case <-tick.C:
		}
		if _, err := db.Exec("DELETE FROM carts WHERE id = $1", id); err == nil {
			return nil
		}
	}
}
