// Package carts puts a dependency's policies in the wrong order.
package carts

import (
	"context"
	"database/sql"

	"example.com/parcels"
)

var guarded = parcels.Chain(parcels.Limited(), parcels.Retried())

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return guarded(ctx, func(ctx context.Context) error { // want `the x/time/rate limiter is outside the loop in Retried around DELETE`
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
