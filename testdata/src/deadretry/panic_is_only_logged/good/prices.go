// Package prices is silent: a panic becomes an error that is marked.
package prices

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/sethvargo/go-retry"
)

func Refresh(ctx context.Context, db *sql.DB) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewConstant(time.Second)), func(ctx context.Context) error {
		return refresh(ctx, db)
	})
}

func refresh(ctx context.Context, db *sql.DB) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = retry.RetryableError(fmt.Errorf("%v", cause))
		}
	}()
	_, err = db.ExecContext(ctx, "DELETE FROM prices WHERE stale")
	return err
}
