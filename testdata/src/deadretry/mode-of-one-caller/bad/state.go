// Package state marks no error in any mode.
package state

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/sethvargo/go-retry"
)

func Load(ctx context.Context, db *sql.DB, waits bool) (pending int, err error) {
	err = retry.Do(ctx, retry.WithMaxRetries(5, retry.NewConstant(time.Second)), func(ctx context.Context) error { // want `retry\.Do never repeats SELECT: it repeats only errors that are marked retryable,`
		if err := db.QueryRowContext(ctx, "SELECT count(*) FROM jobs").Scan(&pending); err != nil {
			return err
		}
		if waits && pending > 0 {
			return errors.New("jobs are pending")
		}
		return nil
	})
	return pending, err
}

func Pending(ctx context.Context, db *sql.DB) (int, error) { return Load(ctx, db, false) }
