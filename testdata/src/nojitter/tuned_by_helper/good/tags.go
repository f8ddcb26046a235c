// Package tags is part of a tree that is silent: another package's helper sets the jitter.
package tags

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/nojitter/tuned_by_helper/good/internal/house"
	"github.com/eapache/go-resiliency/retrier"
)

type Store struct {
	db *sql.DB
	r  *retrier.Retrier
}

func New(db *sql.DB) *Store {
	s := &Store{db: db}
	s.r = retrier.New(retrier.ExponentialBackoff(4, 100*time.Millisecond), nil)
	house.Tune(s.r)
	return s
}

func (s *Store) Clear(ctx context.Context, post int64) error {
	return s.r.RunCtx(ctx, func(ctx context.Context) error {
		_, err := s.db.ExecContext(ctx, "DELETE FROM tags WHERE post_id = $1", post)
		return err
	})
}
