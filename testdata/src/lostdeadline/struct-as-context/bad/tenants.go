// Package tenants gives its goroutine no context.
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
		_, err := db.Exec("DELETE FROM carts WHERE tenant = $1", s.tenant)
		done <- err
	}()
	select { // want `the select gives up on its context but DELETE runs on in`
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
