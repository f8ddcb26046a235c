// Package carts starts its time limit anew in every round.
package carts

import (
	"database/sql"
	"time"
)

func Drop(db *sql.DB, id string) error {
	for { // want `the loop in Drop repeats DELETE for ever after a timeout: it`
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(time.Minute):
			return err
		case <-time.After(time.Second):
		}
	}
}
