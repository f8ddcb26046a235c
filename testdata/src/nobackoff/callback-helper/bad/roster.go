// Package roster queries a database through its own retry helper, which
// never waits between attempts.
package roster

import (
	"context"
	"database/sql"

	"example.com/cases/nobackoff/callback-helper/bad/run"
)

// Store reads the roster.
type Store struct{ db *sql.DB }

// Size returns the number of members in a team.
func (s *Store) Size(ctx context.Context, team string) (int, error) {
	return run.Value(ctx, 5, func() (int, error) { // want `SELECT.*\b5\b.*Value`
		return s.count(ctx, team)
	})
}

func (s *Store) count(ctx context.Context, team string) (n int, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT count(*) FROM members WHERE team = $1", team).Scan(&n)
	return n, err
}
