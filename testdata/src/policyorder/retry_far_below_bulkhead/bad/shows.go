// Package shows holds a shared slot around a function that is nothing but a retry.
package shows

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func Cancel(ctx context.Context, db *sql.DB, seat string) error {
	if err := slots.Acquire(ctx, 1); err != nil { // want `semaphore`
		return err
	}
	defer slots.Release(1)
	return dropHold(ctx, db, seat)
}

func dropHold(ctx context.Context, db *sql.DB, seat string) (err error) {
	for range 3 {
		if _, err = db.ExecContext(ctx, "DELETE FROM holds WHERE seat = $1", seat); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
