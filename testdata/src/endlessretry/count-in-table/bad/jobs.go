// Package jobs counts nothing.
package jobs

import (
	"database/sql"
	"time"
)

func fail(db *sql.DB) (tries int) {
	_ = db.QueryRow("UPDATE jobs SET tries = tries + 1 RETURNING tries").Scan(&tries)
	return tries
}

func Run(db *sql.DB) error {
	for { // want `the loop in Run repeats DELETE for ever after a timeout: it`
		_, err := db.Exec("DELETE FROM carts")
		if err == nil {
			return err
		}
		time.Sleep(time.Second)
	}
}
