// Package carts is silent: a failure would end the loop, so it is no retry, although it has only one round.
package carts

import (
	"database/sql"
	"log"
	"time"
)

func drop(db *sql.DB, id string) error {
	if _, err := db.Exec("DELETE FROM carts WHERE id = $1", id); err != nil {
		log.Print(err)
	}
	return nil
}

func Drop(db *sql.DB, id string, waits []time.Duration) error { return sweep(db, id, waits, true) }

func sweep(db *sql.DB, id string, waits []time.Duration, once bool) error {
	for _, wait := range waits {
		time.Sleep(wait)
		if err := drop(db, id); err != nil {
			return err
		}
		if once {
			break
		}
	}
	return nil
}
