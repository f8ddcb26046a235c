// Package carts repeats a timeout under the context that has expired.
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
	for range 3 { // want `the loop in Sweep repeats DELETE after a timeout under the context`
		_, err = db.ExecContext(ctx, "DELETE FROM carts WHERE stale")
		if netErr, ok := errors.AsType[net.Error](err); !ok || !netErr.Timeout() {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}
