// Package leases is silent: it waits on the context that it is given, though this caller's never ends.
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
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Second):
		}
	}
	return err
}
