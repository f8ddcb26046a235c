// Package store is silent: a migration takes as long as its tables need.
package store

import (
	"database/sql"

	"example.com/parcels"
)

func Open(host string) error {
	db, err := sql.Open("pgx", "postgres://"+host+"/shop?sslmode=disable")
	if err != nil {
		return err
	}
	return parcels.Migrate(db)
}
