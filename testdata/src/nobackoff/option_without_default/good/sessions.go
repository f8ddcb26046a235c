// Package sessions is part of a tree that is silent: the caller supplies a delay through an option.
package sessions

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/nobackoff/option_without_default/good/rerun"
)

type Store struct {
	db     *sql.DB
	runner *rerun.Runner
}

func NewStore(db *sql.DB) *Store {
	return &Store{db: db, runner: rerun.New(rerun.WithAttempts(5), rerun.WithDelay(200*time.Millisecond))}
}

func (s *Store) Revoke(ctx context.Context, id string) error {
	return s.runner.Do(ctx, func(ctx context.Context) error {
		_, err := s.db.ExecContext(ctx, "DELETE FROM sessions WHERE id = $1", id)
		return err
	})
}
