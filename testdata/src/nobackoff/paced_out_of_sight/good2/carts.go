// Package carts is silent: a limiter is passed before each attempt.
package carts

import (
	"context"
	"database/sql"
	"time"
)

type Limiter interface{ Take() time.Time }

func Drop(ctx context.Context, db *sql.DB, l Limiter, id string) (err error) {
	for range 3 {
		l.Take()
		if _, err = db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err == nil {
			return
		}
	}
	return
}
