// Package wiring wires its store to a service that retries at once.
package wiring

import (
	"database/sql"

	"example.com/cases/nobackoff/only_wired/bad/service"
)

type store struct{ db *sql.DB }

func (s *store) Drop(id string) error {
	_, err := s.db.Exec("DELETE FROM carts WHERE id = $1", id)
	return err
}

func New(db *sql.DB) *service.Carts { return service.New(&store{db}) } // want `DELETE is tried up to 5 times by the loop in Carts\.Empty`
