// Package lag is silent: the statement gets the deadline.
package lag

import (
	"context"
	"database/sql"
	"time"
)

func measure(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	_, err := db.ExecContext(ctx, "UPDATE beats SET seen = now()")
	return err
}

func Run(ctx context.Context, db *sql.DB) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
		if err := measure(ctx, db); err != nil {
			return err
		}
	}
}
