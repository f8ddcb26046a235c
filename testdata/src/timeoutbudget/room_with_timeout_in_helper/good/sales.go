// Package sales is silent: the nightly job leaves room for the timeout, though the handler cuts it short.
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
	ctx, cancel := context.WithTimeout(ctx, time.Hour)
	defer cancel()
	return rebuild(ctx, db)
}

func rebuild(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	_, err := db.ExecContext(ctx, "REFRESH MATERIALIZED VIEW sales")
	return err
}
