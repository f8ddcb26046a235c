// Package ledger drops every row after the first.
package ledger

import (
	"database/sql"
)

func Post(db *sql.DB, idempotencyKey string, accounts []string) error {
	for _, account := range accounts {
		if _, err := db.Exec("INSERT INTO entries (idempotency_key, account) VALUES ($1, $2) ON CONFLICT (idempotency_key) DO NOTHING", idempotencyKey, account); err != nil { // want `INSERT INTO entries has the key idempotencyKey, which stays the same for`
			return err
		}
	}
	return nil
}
