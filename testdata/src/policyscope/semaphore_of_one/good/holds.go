// Package holds is silent: all calls share the lock.
package holds

import (
	"context"
	"database/sql"

	"golang.org/x/sync/semaphore"
)

var lock = semaphore.NewWeighted(1)

func Release(ctx context.Context, db *sql.DB, seat string) error {
	if err := lock.Acquire(ctx, 1); err != nil {
		return err
	}
	defer lock.Release(1)
	_, err := db.ExecContext(ctx, "DELETE FROM holds WHERE seat = $1", seat)
	return err
}
