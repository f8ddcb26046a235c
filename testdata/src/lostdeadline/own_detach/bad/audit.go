// Package audit loses its deadline in a helper that only means to keep the user.
package audit

import (
	"context"
	"database/sql"
	"time"
)

type user struct{}

func withUser(ctx context.Context) context.Context {
	return context.WithValue(context.Background(), user{}, ctx.Value(user{})) // want `DELETE gets context\.Background\(\) although ctx is in scope`
}

func Note(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_, err := db.ExecContext(withUser(ctx), "DELETE FROM drafts")
	return err
}
