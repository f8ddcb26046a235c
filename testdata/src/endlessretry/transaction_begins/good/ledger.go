// Package ledger is silent: it gives up.
package ledger

import (
	"database/sql"
	"time"
)

func Open(db *sql.DB) *sql.Tx {
	for range 3 {
		tx, err := db.Begin()
		if err == nil {
			return tx
		}
		time.Sleep(time.Second)
	}
	return nil
}
