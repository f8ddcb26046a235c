// Package tasks starts a task under a timeout of its own, which escapes its caller's.
package tasks

import (
	"context"
	"database/sql"
	"time"
)

func StartTask(ctx context.Context, db *sql.DB) {
	_, _ = db.ExecContext(ctx, "UPDATE tasks SET state = 1")
}

func finally(ctx context.Context, db *sql.DB) {
	_ = db.PingContext(ctx)
	own, cancel := context.WithTimeout(context.Background(), time.Minute) // want `UPDATE tasks gets context.Background\(\) although ctx`
	defer cancel()
	StartTask(own, db)
}

func Wait(db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	finally(ctx, db)
}
