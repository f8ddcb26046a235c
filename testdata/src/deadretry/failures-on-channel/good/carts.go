// Package carts is silent: a failure is received from the closed channel.
package carts

import (
	"context"
	"database/sql"
	"sync"

	"github.com/avast/retry-go/v4"
)

func Drop(ctx context.Context, db *sql.DB, ids []string) error {
	return retry.Do(func() error {
		var wg sync.WaitGroup
		failures := make(chan error, len(ids))
		for _, id := range ids {
			wg.Go(func() {
				if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
					failures <- err
				}
			})
		}
		wg.Wait()
		close(failures)
		return <-failures
	})
}
