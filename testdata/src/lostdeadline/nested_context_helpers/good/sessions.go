// Package sessions is silent: the helper builds on its caller's context.
package sessions

import (
	"context"
	"database/sql"
	"time"
)

type tenantKey struct{}

func asSystem(ctx context.Context) context.Context {
	return context.WithValue(ctx, tenantKey{}, "system")
}

func Expire(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	_, err := db.ExecContext(asSystem(ctx), "DELETE FROM sessions WHERE ends < now()")
	return err
}
