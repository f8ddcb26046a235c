// Package plane stops waiting for the result of a statement.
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
		failed <- err
	}()
	select { // want `the select gives up on its timer but DELETE runs on`
	case err := <-failed:
		return err
	case <-time.After(time.Second):
		return nil
	}
}
