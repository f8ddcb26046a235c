// Package deliveries keeps only the first endpoint's row.
package deliveries

import (
	"database/sql"
)

func Plan(db *sql.DB, idempotencyKey string, endpoints []string) error {
	for _, endpoint := range endpoints {
		_, err := db.Exec("INSERT INTO deliveries (endpoint, dedup) VALUES ($1, $2) ON CONFLICT (dedup) DO NOTHING", endpoint, idempotencyKey) // want `INSERT INTO deliveries has the key idempotencyKey, which stays the same for`
		if err != nil {
			return err
		}
	}
	return nil
}
