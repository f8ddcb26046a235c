// Package keeper leaves a statement running when its minute is over.
package keeper

import (
	"context"
	"database/sql"
	"time"
)

func Keep(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	ended, due := make(chan struct{}), time.After(0)
	for {
		select { // want `the select gives up on its context but DELETE runs on`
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
