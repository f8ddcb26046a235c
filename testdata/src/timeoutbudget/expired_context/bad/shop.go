// Package shop retries a timeout under the context that has expired.
package shop

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

func Check(ctx context.Context, db *sql.DB) (err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	for range 3 { // want `Check.*db\.PingContext.*expired`
		err = db.PingContext(ctx)
		if !errors.Is(err, context.DeadlineExceeded) {
			break
		}
	}
	return err
}
