// Package carts traces its call under a context with no deadline.
package carts

import (
	"context"
	"database/sql"
	"io"
	"time"
)

// A Tracer records work.
type Tracer interface {
	Start(ctx context.Context, name string) (io.Closer, context.Context)
}

func Drop(ctx context.Context, tracer Tracer, db *sql.DB, id string) error {
	limited, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	done := make(chan error, 1)
	go func() {
		span, ctx := tracer.Start(ctx, "drop")
		defer span.Close()
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		done <- err
	}()
	select { // want `the select gives up on its context but DELETE runs on in`
	case <-limited.Done():
		return limited.Err()
	case err := <-done:
		return err
	}
}
