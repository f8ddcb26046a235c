// Package lag loses a deadline that it sets after each tick.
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
	_, err := db.ExecContext(context.TODO(), "UPDATE beats SET seen = now()") // want `context.TODO`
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
