// Package billing is silent: the charge has a key.
package billing

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/errgroup"
)

type Gateway interface {
	Charge(ctx context.Context, card, idempotencyKey string) error
}

func Bill(ctx context.Context, gateway Gateway, db *sql.DB, card string) error {
	return withRetry(func() error {
		var group errgroup.Group
		group.Go(func() error { return gateway.Charge(ctx, card, "bill-"+card) })
		group.Go(func() error { return db.PingContext(ctx) })
		return group.Wait()
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
