// Package holds makes a lock for each call, which keeps nobody out.
package holds

import (
	"context"
	"database/sql"

	"golang.org/x/sync/semaphore"
)

func Release(ctx context.Context, db *sql.DB, seat string) error {
	lock := semaphore.NewWeighted(1) // want `semaphore`
	if err := lock.Acquire(ctx, 1); err != nil {
		return err
	}
	defer lock.Release(1)
	_, err := db.ExecContext(ctx, "DELETE FROM holds WHERE seat = $1", seat)
	return err
}
