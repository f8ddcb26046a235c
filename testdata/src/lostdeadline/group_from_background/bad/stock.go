// Package stock starts its group from a root, after a first step under the deadline.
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
	group, each := errgroup.WithContext(context.Background()) // want `DELETE gets context\.Background\(\) although a context with a deadline is in scope`
	for _, site := range sites {
		group.Go(func() error {
			_, err := db.ExecContext(each, "DELETE FROM counts WHERE site = $1", site)
			return err
		})
	}
	return group.Wait()
}
