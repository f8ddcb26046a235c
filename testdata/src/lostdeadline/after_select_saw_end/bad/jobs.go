// Package jobs drops a deadline that is still to come.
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
	case <-ctx.Done():
		return nil
	}
	_, err := db.ExecContext(context.Background(), "DELETE FROM jobs WHERE id = $1", id) // want `DELETE gets context\.Background\(\) although a context with a deadline is in scope`
	return err
}
