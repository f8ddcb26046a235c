// Package sales asks for more time than any of its callers has.
package sales

import (
	"context"
	"database/sql"
	"time"
)

func Serve(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return rebuild(ctx, db)
}

func Nightly(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return rebuild(ctx, db)
}

func rebuild(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute) // want `5m.*10s`
	defer cancel()
	_, err := db.ExecContext(ctx, "REFRESH MATERIALIZED VIEW sales")
	return err
}
