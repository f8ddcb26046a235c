// Package carts is silent: a dependency has ordered its policies.
package carts

import (
	"context"
	"database/sql"

	"example.com/parcels"
)

var guarded = parcels.Standard()

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return guarded(ctx, func(ctx context.Context) error {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
