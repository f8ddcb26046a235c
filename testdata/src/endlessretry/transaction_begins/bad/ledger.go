// Package ledger tries for ever to begin a transaction.
package ledger

import (
	"database/sql"
	"time"
)

func Open(db *sql.DB) *sql.Tx {
	for { // want `the loop in Open repeats db\.Begin for ever after a timeout: it`
		tx, err := db.Begin()
		if err == nil {
			return tx
		}
		time.Sleep(time.Second)
	}
}
