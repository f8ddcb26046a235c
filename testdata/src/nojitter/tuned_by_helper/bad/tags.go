// Package tags is reported: the retrier's exponential schedule never gets jitter.
package tags

import (
	"context"
	"database/sql"
	"time"

	"github.com/eapache/go-resiliency/retrier"
)

type Store struct {
	db *sql.DB
	r  *retrier.Retrier
}

func New(db *sql.DB) *Store {
	s := &Store{db: db}
	s.r = retrier.New(retrier.ExponentialBackoff(4, 100*time.Millisecond), nil)
	return s
}

func (s *Store) Clear(ctx context.Context, post int64) error {
	return s.r.RunCtx(ctx, func(ctx context.Context) error { // want `DELETE is tried up to 5 times by s\.r\.RunCtx with waits that have no random part, the first of 100ms`
		_, err := s.db.ExecContext(ctx, "DELETE FROM tags WHERE post_id = $1", post)
		return err
	})
}
