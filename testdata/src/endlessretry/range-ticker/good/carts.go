// Package carts is silent: the loop also ends with its context.
package carts

import (
	"context"
	"database/sql"
	"time"
)

func Drop(ctx context.Context, db *sql.DB, id string) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for range ticker.C {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		if err == nil || ctx.Err() != nil {
			return
		}
	}
}
