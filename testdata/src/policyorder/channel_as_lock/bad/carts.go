// Package carts holds one of eight slots through its waits.
package carts

import (
	"context"
	"database/sql"
	retry "github.com/avast/retry-go/v4"
)

var mu = make(chan struct{}, 8)

func Drop(ctx context.Context, db *sql.DB, id string) (err error) {
	mu <- struct{}{} // want `the semaphore in Drop is outside retry\.Do around DELETE`
	defer func() { <-mu }()
	return retry.Do(func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err })
}
