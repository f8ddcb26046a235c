// Package tenants is silent: the struct that serves as a context embeds the deadline.
package tenants

import (
	"context"
	"database/sql"
	"time"
)

type scope struct {
	context.Context
	tenant string
}

func Drop(ctx context.Context, db *sql.DB, tenant string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	s, done := &scope{ctx, tenant}, make(chan error, 1)
	go func() {
		_, err := db.ExecContext(s, "DELETE FROM carts WHERE tenant = $1", s.tenant)
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
