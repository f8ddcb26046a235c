// Package carts is silent: a channel with one slot is a lock.
package carts

import (
	"context"
	"database/sql"
	retry "github.com/avast/retry-go/v4"
)

var mu = make(chan struct{}, 1)

func Drop(ctx context.Context, db *sql.DB, id string) (err error) {
	mu <- struct{}{}
	defer func() { <-mu }()
	return retry.Do(func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err })
}
