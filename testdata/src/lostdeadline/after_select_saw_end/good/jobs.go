// Package jobs is silent: its deadline has passed when it makes the call.
package jobs

import (
	"context"
	"database/sql"
	"time"
)

func Stop(db *sql.DB, id string, stopped <-chan struct{}) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	select {
	case <-stopped:
		return nil
	case <-ctx.Done():
	}
	_, err := db.ExecContext(context.Background(), "DELETE FROM jobs WHERE id = $1", id)
	return err
}
