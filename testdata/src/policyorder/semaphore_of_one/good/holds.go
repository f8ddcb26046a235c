// Package holds is silent: a semaphore of one is a lock, which is meant to cover every attempt.
package holds

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(1)

func Release(ctx context.Context, db *sql.DB, seat string) (err error) {
	if err := slots.Acquire(ctx, 1); err != nil {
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
