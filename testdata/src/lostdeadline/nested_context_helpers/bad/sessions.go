// Package sessions drops its deadline for a context that two helpers make.
package sessions

import (
	"context"
	"database/sql"
	"time"
)

type tenantKey struct{}

func root() context.Context { return context.Background() }

func asSystem() context.Context { return context.WithValue(root(), tenantKey{}, "system") }

func Expire(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	_, err := db.ExecContext(asSystem(), "DELETE FROM sessions WHERE ends < now()") // want `DELETE gets asSystem\(\) although`
	return err
}
