// Package sessions is part of a tree that is silent: a second option cuts the attempt's timeout too.
package sessions

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/option_shrinks_budget/good/again"
)

type Store struct {
	db *sql.DB
	r  *again.Retrier
}

func New(db *sql.DB) *Store {
	return &Store{db: db, r: again.New(again.Budget(3*time.Second), again.PerAttempt(800*time.Millisecond))}
}

func (s *Store) Revoke(ctx context.Context, id string) error {
	return s.r.Do(ctx, func(ctx context.Context) error {
		_, err := s.db.ExecContext(ctx, "DELETE FROM sessions WHERE id = $1", id)
		return err
	})
}
