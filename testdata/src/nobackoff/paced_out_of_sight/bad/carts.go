// Package carts asks once whether to go on, and then never waits.
package carts

import (
	"context"
	"database/sql"
)

type Retrier interface{ Next(context.Context) bool }

func Drop(ctx context.Context, db *sql.DB, r Retrier, id string) (err error) {
	if !r.Next(ctx) {
		return ctx.Err()
	}
	for range 3 { // want `DELETE is tried up to 3 times by the loop in Drop`
		if _, err = db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err == nil {
			return
		}
	}
	return
}
