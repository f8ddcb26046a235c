// Package wiring is silent: its service waits.
package wiring

import (
	"database/sql"

	"example.com/cases/nobackoff/only_wired/good/service"
)

type store struct{ db *sql.DB }

func (s *store) Drop(id string) error {
	_, err := s.db.Exec("DELETE FROM carts WHERE id = $1", id)
	return err
}

func New(db *sql.DB) *service.Carts { return service.New(&store{db}) }
