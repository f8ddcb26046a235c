// Package carts only logs between its attempts.
package carts

import (
	"database/sql"
	"log"
)

func logFailure(err error) {
	log.Print("drop: ", err)
}

func Drop(db *sql.DB, id string) (err error) {
	for range 3 { // want `DELETE.*\b3\b.*Drop`
		if _, err = db.Exec("DELETE FROM carts WHERE id = $1", id); err == nil {
			break
		}
		logFailure(err)
	}
	return err
}
