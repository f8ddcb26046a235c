// Package prices marks no error, and only logs a panic.
package prices

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"time"

	"github.com/sethvargo/go-retry"
)

func Refresh(ctx context.Context, db *sql.DB) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewConstant(time.Second)), func(ctx context.Context) error { // want `retry\.Do never repeats DELETE`
		return refresh(ctx, db)
	})
}

func refresh(ctx context.Context, db *sql.DB) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Print(fmt.Sprint(cause))
		}
	}()
	_, err = db.ExecContext(ctx, "DELETE FROM prices WHERE stale")
	return err
}
