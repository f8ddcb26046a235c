// Package carts makes every repeat at once.
package carts

import (
	"database/sql"
	"log"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

func Clear(db *sql.DB) (err error) {
	for n := range 5 { // want `DELETE is tried up to 5 times by the loop in Clear`
		if err = drop(db); err == nil {
			break
		}
		if n > 0 {
			log.Print(err)
		}
	}
	return err
}
