// Package jobs is silent: what finishes the job, and all after it, has to run after the deadline too.
package jobs

import (
	"context"
	"database/sql"
	"time"
)

func releaseDrafts(ctx context.Context, db *sql.DB) { _, _ = db.ExecContext(ctx, "DELETE FROM drafts") }

func Run(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_ = db.PingContext(ctx)
	releaseDrafts(context.Background(), db)
	_, err := db.ExecContext(context.Background(), "UPDATE jobs SET done = true")
	return err
}
