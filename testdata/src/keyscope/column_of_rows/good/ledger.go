// Package ledger is silent: each row of one operation stores its key.
package ledger

import (
	"database/sql"
)

func Post(db *sql.DB, idempotencyKey string, accounts []string) error {
	for _, account := range accounts {
		if _, err := db.Exec("INSERT INTO entries (idempotency_key, account) VALUES ($1, $2)", idempotencyKey, account); err != nil {
			return err
		}
	}
	return nil
}
