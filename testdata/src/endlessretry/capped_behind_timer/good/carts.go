// Package carts is silent: the count caps it.
package carts

import (
	"database/sql"
	"time"
)

func Drop(db *sql.DB, id string, n int) {
	if _, err := db.Exec("DELETE FROM c WHERE id=$1", id); err != nil && n < 5 {
		time.AfterFunc(time.Second<<n, func() { Drop(db, id, n+1) })
	}
}
