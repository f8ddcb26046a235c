// Package sessions is part of a tree that is reported: the runner's delay has no default and the only caller sets just the attempts, so the sleep lasts zero.
package sessions

import (
	"context"
	"database/sql"

	"example.com/cases/nobackoff/option_without_default/bad/rerun"
)

type Store struct {
	db     *sql.DB
	runner *rerun.Runner
}

func NewStore(db *sql.DB) *Store {
	return &Store{db: db, runner: rerun.New(rerun.WithAttempts(5))}
}

func (s *Store) Revoke(ctx context.Context, id string) error {
	return s.runner.Do(ctx, func(ctx context.Context) error { // want `DELETE is tried up to 5 times by the loop in Runner\.Do with no wait after a lost connection`
		_, err := s.db.ExecContext(ctx, "DELETE FROM sessions WHERE id = $1", id)
		return err
	})
}
