// Package ledger is silent: the context that it uses has the same deadline.
package ledger

import (
	"context"
	"database/sql"
	"time"
)

func eachTry(ctx context.Context, try func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return try(ctx)
}

func Settle(ctx context.Context, db *sql.DB) error {
	whole, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return eachTry(whole, func(context.Context) error {
		_, err := db.ExecContext(whole, "DELETE FROM holds WHERE settled")
		return err
	})
}
