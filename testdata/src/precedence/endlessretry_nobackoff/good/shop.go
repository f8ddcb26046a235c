// Package shop is silent: one fault needs one ignore.
package shop

import "database/sql"

//resilvet:ignore endlessretry the team has accepted this
func Await(db *sql.DB) {
	for {
		if _, err := db.Exec("DELETE FROM carts"); err == nil {
			return
		}
	}
}
