// Package store keeps carts in a database.
package store

import (
	"database/sql"

	"github.com/avast/retry-go/v4"
)

type Store struct{ db *sql.DB }

func New(db *sql.DB) *Store { return &Store{db} }

func (s *Store) Drop(id string) error {
	return retry.Do(func() error {
		_, err := s.db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err
	}, retry.Attempts(4))
}
