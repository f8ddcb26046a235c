// Package billing repeats the first task of a group.
package billing

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/errgroup"
)

type Gateway interface {
	Charge(ctx context.Context, card string) error
}

func Bill(ctx context.Context, gateway Gateway, db *sql.DB, card string) error {
	return withRetry(func() error {
		var group errgroup.Group
		group.Go(func() error { return gateway.Charge(ctx, card) }) // want `gateway\.Charge is tried up to 3 times by the loop in withRetry`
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
