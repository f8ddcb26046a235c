// Package notes fixes the row's id before the retry.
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
	id := uuid.New()
	return s.again.RunCtx(ctx, func(ctx context.Context) error {
		_, err := s.db.ExecContext(ctx, "INSERT INTO notes (id, body) VALUES ($1, $2)", id, text)
		return err
	})
}
