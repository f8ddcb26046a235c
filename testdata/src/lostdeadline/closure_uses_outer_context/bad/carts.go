// Package carts gives its query the caller's context, and not the one with the deadline.
package carts

import (
	"context"
	"database/sql"
	"time"
)

func within(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return work(ctx)
}

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return within(ctx, func(context.Context) error {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id) // want `DELETE.*within`
		return err
	})
}
