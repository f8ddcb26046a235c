// Package carts is silent: the mark passes out through the group.
package carts

import (
	"context"
	"database/sql"
	sretry "github.com/sethvargo/go-retry"
	"golang.org/x/sync/errgroup"
	"time"
)

func All(ctx context.Context, db *sql.DB, ids []string) error {
	return sretry.Do(ctx, sretry.WithMaxRetries(3, sretry.NewConstant(time.Second)), func(ctx context.Context) error {
		g, ctx := errgroup.WithContext(ctx)
		for _, id := range ids {
			g.Go(func() error {
				_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
				return sretry.RetryableError(err)
			})
		}
		return g.Wait()
	})
}
