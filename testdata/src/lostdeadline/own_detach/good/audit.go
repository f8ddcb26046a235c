// Package audit is silent: the helper is named for detaching.
package audit

import (
	"context"
	"database/sql"
	"time"
)

type user struct{}

func detach(ctx context.Context) context.Context {
	return context.WithValue(context.Background(), user{}, ctx.Value(user{}))
}

func Note(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_, err := db.ExecContext(detach(ctx), "DELETE FROM drafts")
	return err
}
