// Package notes makes the row's id inside the attempt, so a repeat inserts a
// second row.
package notes

import (
	"context"
	"database/sql"
	"time"

	"github.com/eapache/go-resiliency/retrier"
	"github.com/google/uuid"
)

type Store struct {
	db    *sql.DB
	again *retrier.Retrier
}

func New(db *sql.DB) *Store {
	return &Store{db: db, again: retrier.New(retrier.ExponentialBackoff(3, time.Second), nil)}
}

func (s *Store) Add(ctx context.Context, text string) error {
	return s.again.RunCtx(ctx, func(ctx context.Context) error {
		_, err := s.db.ExecContext(ctx, "INSERT INTO notes (id, body) VALUES ($1, $2)", uuid.New(), text) // want `INSERT INTO notes.*\b4\b.*s\.again\.RunCtx`
		return err
	})
}
