// Package carts is silent: it detaches the query on purpose.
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
		_, err := db.ExecContext(context.WithoutCancel(ctx), "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
