// Package carts is silent: the retrier may wait before it admits a round.
package carts

import (
	"context"
	"database/sql"
)

type Retrier interface{ Next(context.Context) bool }

func Drop(ctx context.Context, db *sql.DB, r Retrier, id string) (err error) {
	for r.Next(ctx) {
		if _, err = db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err == nil {
			return
		}
	}
	return
}
