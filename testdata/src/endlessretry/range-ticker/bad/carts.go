// Package carts ranges over a ticker, whose channel is never closed.
package carts

import (
	"context"
	"database/sql"
	"time"
)

func Drop(ctx context.Context, db *sql.DB, id string) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for range ticker.C { // want `the loop in Drop repeats DELETE for ever after a timeout: it`
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		if err == nil {
			return
		}
	}
}
