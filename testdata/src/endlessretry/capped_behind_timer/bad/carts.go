// Package carts calls itself from a timer with no cap.
package carts

import (
	"database/sql"
	"time"
)

func Drop(db *sql.DB, id string, n int) {
	if _, err := db.Exec("DELETE FROM c WHERE id=$1", id); err != nil {
		time.AfterFunc(time.Second<<n, func() { Drop(db, id, n+1) }) // want `the recursion of Drop repeats DELETE for ever after a timeout: it`
	}
}
