// Package holds keeps one of eight shared slots while it waits to try again.
package holds

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func Release(ctx context.Context, db *sql.DB, seat string) (err error) {
	if err := slots.Acquire(ctx, 1); err != nil { // want `semaphore`
		return err
	}
	defer slots.Release(1)
	for range 3 {
		if _, err = db.ExecContext(ctx, "DELETE FROM holds WHERE seat = $1", seat); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
