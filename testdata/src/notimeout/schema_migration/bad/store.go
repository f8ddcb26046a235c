// Package store has a dependency send a statement with no deadline.
package store

import (
	"database/sql"

	"example.com/parcels"
)

func Open(host string) error {
	db, err := sql.Open("pgx", "postgres://"+host+"/shop?sslmode=disable") // want `sql.Open has no timeout`
	if err != nil {
		return err
	}
	return parcels.Prune(db)
}
