// Package sessions is part of a tree that is reported: an option cuts the whole budget to 3 s while each attempt keeps the default 5 s.
package sessions

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/option_shrinks_budget/bad/again"
)

type Store struct {
	db *sql.DB
	r  *again.Retrier
}

func New(db *sql.DB) *Store {
	return &Store{db: db, r: again.New(again.Budget(3 * time.Second))}
}

func (s *Store) Revoke(ctx context.Context, id string) error {
	return s.r.Do(ctx, func(ctx context.Context) error { // want `a timeout of 5s is asked for inside one of 3s set in Retrier\.Do`
		_, err := s.db.ExecContext(ctx, "DELETE FROM sessions WHERE id = $1", id)
		return err
	})
}
