// Package carts is silent: it waits between attempts.
package carts

import (
	"database/sql"
	"time"
)

func Clear(db *sql.DB, once bool) (err error) {
	if once {
		_, err = db.Exec("DELETE FROM carts")
	} else {
		for range 5 {
			if _, err = db.Exec("DELETE FROM carts"); err == nil {
				break
			}
			time.Sleep(time.Second)
		}
	}
	return err
}
