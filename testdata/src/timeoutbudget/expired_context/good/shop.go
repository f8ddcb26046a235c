// Package shop is silent: each attempt has a timeout of its own.
package shop

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

func Check(ctx context.Context, db *sql.DB) (err error) {
	for range 3 {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		err = db.PingContext(ctx)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			break
		}
	}
	return err
}
