// Package keeper is silent: the loop has no deadline, and ends with its service.
package keeper

import (
	"context"
	"database/sql"
	"time"
)

func Keep(ctx context.Context, db *sql.DB) {
	ended, due := make(chan struct{}), time.After(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ended:
			due = time.After(time.Second)
		case <-due:
			go func() {
				_, _ = db.Exec("DELETE FROM leases WHERE expired")
				ended <- struct{}{}
			}()
		}
	}
}
