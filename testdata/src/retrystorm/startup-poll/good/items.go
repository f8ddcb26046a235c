// Package items is silent: the outer loop only waits for the database to come up.
package items

import (
	"context"
	"database/sql"
	"time"

	"github.com/avast/retry-go/v4"
)

func ping(ctx context.Context, db *sql.DB) error {
	return retry.Do(func() error { return db.PingContext(ctx) }, retry.Attempts(3))
}

func WaitUntilReady(ctx context.Context, db *sql.DB) error {
	for ping(ctx, db) != nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
	return nil
}
