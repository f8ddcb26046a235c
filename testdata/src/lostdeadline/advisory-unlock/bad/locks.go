// Package locks runs a second statement without the deadline.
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
	_, after := conn.ExecContext(context.Background(), "ANALYZE carts") // want `ANALYZE gets context\.Background\(\) although a context with a deadline is in scope`
	return errors.Join(err, after)
}
