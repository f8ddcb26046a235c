// Package carts retries a shared call that retries.
package carts

import (
	"context"
	"database/sql"
	retry "github.com/avast/retry-go/v4"
	"golang.org/x/sync/singleflight"
)

var sf singleflight.Group

func drop(ctx context.Context, db *sql.DB, id string) error {
	_, err, _ := sf.Do(id, func() (any, error) {
		return nil, retry.Do(func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err })
	})
	return err
}

func Checkout(ctx context.Context, db *sql.DB, id string) error {
	return retry.Do(func() error { return drop(ctx, db, id) }) // want `DELETE is sent up to 10 × 10 = 100 times, because`
}
