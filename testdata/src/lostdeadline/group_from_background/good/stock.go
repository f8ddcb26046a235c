// Package stock is silent: its group has the deadline.
package stock

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/errgroup"
)

func Recount(ctx context.Context, db *sql.DB, sites []string) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	group, each := errgroup.WithContext(ctx)
	for _, site := range sites {
		group.Go(func() error {
			_, err := db.ExecContext(each, "DELETE FROM counts WHERE site = $1", site)
			return err
		})
	}
	return group.Wait()
}
