// Package stock is fine: the goroutine's update ends with the same context.
package stock

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

type Shelf struct{ db *sql.DB }

func (s *Shelf) take(ctx context.Context, sku string, done chan<- error) {
	_, err := s.db.ExecContext(ctx, "UPDATE stock SET n = n - 1 WHERE sku = $1", sku)
	done <- err
}

func (s *Shelf) Take(ctx context.Context, sku string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	done := make(chan error, 1)
	go s.take(ctx, sku, done)
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return fmt.Errorf("take %s: %w", sku, ctx.Err())
	}
}
