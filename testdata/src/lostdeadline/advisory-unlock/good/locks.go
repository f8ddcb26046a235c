// Package locks is silent: a lock is given back after the deadline too.
package locks

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

func Sweep(ctx context.Context, conn *sql.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_, err := conn.ExecContext(ctx, "DELETE FROM carts WHERE stale")
	_, after := conn.ExecContext(context.Background(), "SELECT pg_advisory_unlock(1)")
	return errors.Join(err, after)
}
