// Package peers makes a root context in a literal, after a success.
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
	if err := peer.PingContext(ctx); err == nil {
		return locked(func() error {
			_, err := db.ExecContext(context.Background(), "DELETE FROM peers") // want `DELETE gets`
			return err
		})
	}
	return nil
}
