// Package sessions keeps a policy that gives one attempt all the time.
package sessions

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/policy_in_a_field/bad/patience"
)

type Store struct {
	db     *sql.DB
	policy patience.Policy
}

func New(db *sql.DB) *Store {
	return &Store{db: db, policy: patience.Policy{Tries: 3, Whole: 5 * time.Second, Each: 5 * time.Second}}
}

func (s *Store) Revoke(ctx context.Context, id string) error {
	return s.policy.Run(ctx, func(ctx context.Context) error { // want `each attempt of DELETE may take 5s and all of them together 5s`
		_, err := s.db.ExecContext(ctx, "DELETE FROM sessions WHERE id = $1", id)
		return err
	})
}
