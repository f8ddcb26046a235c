// Package carts runs its set-up, with a retry of its own, in every attempt.
package carts

import (
	"context"
	"database/sql"
	retry "github.com/avast/retry-go/v4"
	"sync"
)

type S struct {
	db   *sql.DB
	once sync.Once
	err  error
}

func (s *S) setup(ctx context.Context) error {
	func() {
		s.err = retry.Do(func() error { _, err := s.db.ExecContext(ctx, "CREATE TABLE IF NOT EXISTS c(id text)"); return err })
	}()
	return s.err
}

func (s *S) Drop(ctx context.Context, id string) error {
	return retry.Do(func() error {
		if err := s.setup(ctx); err != nil { // want `CREATE is sent up to 10 × 10 = 100 times, because`
			return err
		}
		_, err := s.db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
