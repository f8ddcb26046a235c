// Package carts only logs what its goroutines send.
package carts

import (
	"context"
	"database/sql"
	"log"
	"sync"

	"github.com/avast/retry-go/v4"
)

func Drop(ctx context.Context, db *sql.DB, ids []string) error {
	return retry.Do(func() error { // want `retry\.Do never repeats DELETE: its function never returns a failure that it`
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
		log.Print(<-failures)
		return nil
	})
}
