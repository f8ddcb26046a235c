// Package plane is silent: it only listens a while for a failure, and expects no result.
package plane

import (
	"context"
	"database/sql"
	"time"
)

func Start(ctx context.Context, db *sql.DB) error {
	failed := make(chan error, 1)
	go func() {
		_, err := db.ExecContext(ctx, "DELETE FROM leases WHERE expired")
		if err != nil {
			failed <- err
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-time.After(time.Second):
		return nil
	}
}
