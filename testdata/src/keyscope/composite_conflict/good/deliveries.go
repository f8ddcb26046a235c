// Package deliveries is silent: a row is known by its endpoint and the key together.
package deliveries

import (
	"database/sql"
)

func Plan(db *sql.DB, idempotencyKey string, endpoints []string) error {
	for _, endpoint := range endpoints {
		_, err := db.Exec("INSERT INTO deliveries (endpoint, dedup) VALUES ($1, $2) ON CONFLICT (endpoint, dedup) DO NOTHING", endpoint, idempotencyKey)
		if err != nil {
			return err
		}
	}
	return nil
}
