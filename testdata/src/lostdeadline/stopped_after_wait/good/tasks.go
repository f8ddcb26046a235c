// Package tasks is silent: the task has to be stopped after the deadline too.
package tasks

import (
	"context"
	"database/sql"
	"time"
)

func StopTask(ctx context.Context, db *sql.DB) {
	_, _ = db.ExecContext(ctx, "UPDATE tasks SET state = 1")
}

func finally(ctx context.Context, db *sql.DB) {
	_ = db.PingContext(ctx)
	own, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	StopTask(own, db)
}

func Wait(db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	finally(ctx, db)
}
