// Package carts is silent: it repeats only a timeout that is not its context's.
package carts

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"time"
)

func Sweep(ctx context.Context, db *sql.DB) (err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for range 3 {
		_, err = db.ExecContext(ctx, "DELETE FROM carts WHERE stale")
		if ctx.Err() != nil {
			return err
		}
		if netErr, ok := errors.AsType[net.Error](err); !ok || !netErr.Timeout() {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}
