// Package users runs its statements under the policy that it is given.
package users

import (
	"database/sql"

	"github.com/failsafe-go/failsafe-go"
)

type Store struct {
	db       *sql.DB
	executor failsafe.Executor[any]
}

func New(db *sql.DB, policy failsafe.Policy[any]) *Store {
	return &Store{db, failsafe.With(policy)}
}

func (s *Store) Purge() error {
	return s.executor.Run(func() error {
		_, err := s.db.Exec("DELETE FROM users WHERE expired")
		return err
	})
}
