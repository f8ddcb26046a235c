// Package store gives its statements a timeout that suits any caller.
package store

import (
	"context"
	"database/sql"
	"time"
)

func Rebuild(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	_, err := db.ExecContext(ctx, "REFRESH MATERIALIZED VIEW sales")
	return err
}

func Tidy(ctx context.Context, db *sql.DB) error { return tables(ctx, db) }

func tables(ctx context.Context, db *sql.DB) error { return views(ctx, db) }

func views(ctx context.Context, db *sql.DB) error { return Rebuild(ctx, db) }
