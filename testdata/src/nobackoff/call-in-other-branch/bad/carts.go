// Package carts makes five attempts, and not six, with no wait.
package carts

import (
	"database/sql"
)

func Clear(db *sql.DB, once bool) (err error) {
	if once {
		_, err = db.Exec("DELETE FROM carts")
	} else {
		for range 5 { // want `DELETE is tried up to 5 times by the loop in Clear`
			if _, err = db.Exec("DELETE FROM carts"); err == nil {
				break
			}
		}
	}
	return err
}
