// Package carts would go round on an error from a function that never returns one.
package carts

import (
	"database/sql"
	"errors"
	"log"
	"time"
)

func drop(db *sql.DB, id string) error {
	if _, err := db.Exec("DELETE FROM carts WHERE id = $1", id); err != nil {
		log.Print(err)
	}
	return nil
}

func Drop(db *sql.DB, id string, waits []time.Duration) error {
	for _, wait := range waits { // want `Drop.*never repeats DELETE`
		time.Sleep(wait)
		if err := drop(db, id); err == nil {
			return nil
		}
	}
	return errors.New("cart not dropped")
}
