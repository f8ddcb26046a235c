// Package sweeper is silent: the worker's context has ended before the timer starts.
package sweeper

import (
	"context"
	"database/sql"
	"errors"
	"log"
	"time"
)

func sweep(ctx context.Context, db *sql.DB) {
	for ctx.Err() == nil {
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE stale"); err != nil {
			log.Print(err)
		}
		time.Sleep(time.Minute)
	}
}

func Run(ctx context.Context, db *sql.DB) error {
	done := make(chan struct{})
	go func() {
		defer close(done)
		sweep(ctx, db)
	}()
	<-ctx.Done()
	select {
	case <-done:
		return nil
	case <-time.After(5 * time.Second):
		return errors.New("still sweeping")
	}
}
