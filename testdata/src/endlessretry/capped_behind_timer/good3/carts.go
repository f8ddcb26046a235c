// Package carts is silent: the count caps a deferred call.
package carts

import (
	"database/sql"
	"time"
)

func Drop(db *sql.DB, id string, n int) (err error) {
	defer func() {
		if err != nil && n < 3 {
			time.Sleep(time.Second)
			err = Drop(db, id, n+1)
		}
	}()
	_, err = db.Exec("DELETE FROM c WHERE id=$1", id)
	return
}
