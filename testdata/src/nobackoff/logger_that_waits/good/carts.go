// Package carts is silent: its helper does more than log, and says so.
package carts

import (
	"database/sql"
	"log"
	"time"
)

func logAndWait(err error) {
	log.Print("drop: ", err)
	time.Sleep(time.Second)
}

func Drop(db *sql.DB, id string) (err error) {
	for range 3 {
		if _, err = db.Exec("DELETE FROM carts WHERE id = $1", id); err == nil {
			break
		}
		logAndWait(err)
	}
	return err
}
