// Package wiring leaves the steps of its backoff unset.
package wiring

import (
	"database/sql"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

type Store struct {
	db      *sql.DB
	backoff wait.Backoff
}

func New(db *sql.DB) *Store {
	s := &Store{db: db, backoff: wait.Backoff{Duration: time.Second}}
	return s
}

func (s *Store) Clear() error {
	return wait.ExponentialBackoff(s.backoff, func() (bool, error) { // want `never repeats DELETE`
		_, err := s.db.Exec("DELETE FROM carts")
		return err == nil, nil
	})
}
