// Package carts asks the parent of the context that has expired.
package carts

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"time"
)

func Sweep(parent context.Context, db *sql.DB) (err error) {
	ctx, cancel := context.WithTimeout(parent, time.Minute)
	defer cancel()
	for range 3 { // want `the loop in Sweep repeats DELETE after a timeout under the context`
		_, err = db.ExecContext(ctx, "DELETE FROM carts WHERE stale")
		if parent.Err() != nil {
			return err
		}
		if netErr, ok := errors.AsType[net.Error](err); !ok || !netErr.Timeout() {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}
