// Package blobs is part of a tree that is reported: the shared profile sets MaxJitter, but its BackOffDelay ignores it.
package blobs

import (
	"context"
	"database/sql"

	"example.com/cases/nojitter/avast_profile/bad/profiles"
	"github.com/avast/retry-go/v4"
)

type Store struct {
	db      *sql.DB
	profile profiles.Profile
}

func New(db *sql.DB) *Store { return &Store{db: db, profile: profiles.Storage()} }

func (s *Store) Drop(ctx context.Context, id string) error {
	return retry.Do(func() error { // want `DELETE is tried up to 5 times by retry\.Do with waits that have no random part, the first of 100ms`
		_, err := s.db.ExecContext(ctx, "DELETE FROM blobs WHERE id = $1", id)
		return err
	}, s.profile.Options(ctx)...)
}
