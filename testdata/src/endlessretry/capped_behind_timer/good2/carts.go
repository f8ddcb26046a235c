// Package carts is silent: the count caps a call in a new goroutine.
package carts

import (
	"database/sql"
	"time"
)

func Drop(db *sql.DB, id string, n int) {
	if _, err := db.Exec("DELETE FROM c WHERE id=$1", id); err != nil && n < 5 {
		time.Sleep(time.Second)
		go Drop(db, id, n+1)
	}
}
