// Package jobs is silent: a table counts the failures.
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
	for {
		_, err := db.Exec("DELETE FROM carts")
		if err == nil || fail(db) >= 5 {
			return err
		}
		time.Sleep(time.Second)
	}
}
