// Package shop has one fault that endlessretry and nobackoff both name. Only
// endlessretry speaks.
package shop

import "database/sql"

func Await(db *sql.DB) {
	for { // want `endlessretry: .*Await.*DELETE`
		if _, err := db.Exec("DELETE FROM carts"); err == nil {
			return
		}
	}
}
