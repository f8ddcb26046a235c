// Package peers is silent: the literal runs because the call under the deadline has failed.
package peers

import (
	"context"
	"database/sql"
	"time"
)

func locked(f func() error) error { return f() }

func Check(peer, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if err := peer.PingContext(ctx); err != nil {
		return locked(func() error {
			_, err := db.ExecContext(context.Background(), "DELETE FROM peers")
			return err
		})
	}
	return nil
}
