// Package wiring is silent: another package fills in the steps.
package wiring

import (
	"database/sql"
	"time"

	"example.com/cases/deadretry/defaults-of-another-package/good/defaults"
	"k8s.io/apimachinery/pkg/util/wait"
)

type Store struct {
	db      *sql.DB
	backoff wait.Backoff
}

func New(db *sql.DB) *Store {
	s := &Store{db: db, backoff: wait.Backoff{Duration: time.Second}}
	defaults.Fill(&s.backoff)
	return s
}

func (s *Store) Clear() error {
	return wait.ExponentialBackoff(s.backoff, func() (bool, error) {
		_, err := s.db.Exec("DELETE FROM carts")
		return err == nil, nil
	})
}
