// Package jobs does part of its work without the deadline.
package jobs

import (
	"context"
	"database/sql"
	"time"
)

func load(ctx context.Context, db *sql.DB) { _, _ = db.ExecContext(ctx, "DELETE FROM drafts") }

func Run(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_ = db.PingContext(ctx)
	load(context.Background(), db)                                                // want `DELETE gets`
	_, err := db.ExecContext(context.Background(), "UPDATE jobs SET done = true") // want `UPDATE jobs gets`
	return err
}
