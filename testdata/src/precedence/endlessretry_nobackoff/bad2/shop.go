// Package shop has endlessretry switched off, so nobackoff speaks.
package shop

import "database/sql"

func Await(db *sql.DB) {
	for { // want `nobackoff: DELETE.*Await`
		if _, err := db.Exec("DELETE FROM carts"); err == nil {
			return
		}
	}
}
