// Package carts is silent: the loop stops on the error of a retry that has given up.
package carts

import (
	"context"
	"database/sql"
	"errors"
	retry "github.com/avast/retry-go/v4"
	"time"
)

func drop(ctx context.Context, db *sql.DB, id string) error {
	return retry.Do(func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err })
}

func Drop(ctx context.Context, db *sql.DB, id string) (err error) {
	for range 3 {
		if _, err = db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err == nil {
			err = drop(ctx, db, id)
		}
		if _, spent := errors.AsType[retry.Error](err); err == nil || spent {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
