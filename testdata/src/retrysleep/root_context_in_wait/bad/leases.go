// Package leases waits on a root context of its own, and not on its caller's.
package leases

import (
	"context"
	"database/sql"
	"time"
)

func Sweep(db *sql.DB) error { return sweep(context.Background(), db) }

func sweep(ctx context.Context, db *sql.DB) (err error) {
	for round := range 3 {
		if _, err = db.ExecContext(ctx, "DELETE FROM leases WHERE expired"); err == nil || round == 2 {
			break
		}
		select { // want `waits between attempts of DELETE without its context`
		case <-context.Background().Done():
			return err
		case <-time.After(time.Second):
		}
	}
	return err
}
