// Package items counts its own attempts over those of the library.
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
	for i := 0; i < 5 && ping(ctx, db) != nil; i++ { // want `db\.PingContext is sent up to 5 × 3 = 15 times, because`
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
	return nil
}
