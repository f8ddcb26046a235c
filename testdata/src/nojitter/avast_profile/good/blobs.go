// Package blobs is part of a tree that is silent: the importer replaces the curve with a jittered one.
package blobs

import (
	"context"
	"database/sql"

	"example.com/cases/nojitter/avast_profile/good/profiles"
	"github.com/avast/retry-go/v4"
)

type Store struct {
	db      *sql.DB
	profile profiles.Profile
}

func New(db *sql.DB) *Store {
	s := &Store{db: db, profile: profiles.Storage()}
	s.profile.Curve = retry.FullJitterBackoffDelay
	return s
}

func (s *Store) Drop(ctx context.Context, id string) error {
	return retry.Do(func() error {
		_, err := s.db.ExecContext(ctx, "DELETE FROM blobs WHERE id = $1", id)
		return err
	}, s.profile.Options(ctx)...)
}
