// Package carts is silent: the closure uses the context that it is given.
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
	return within(ctx, func(ctx context.Context) error {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
