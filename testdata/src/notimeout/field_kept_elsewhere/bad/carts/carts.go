// Package carts sets no deadline, and is the one place where that is reported.
package carts

import (
	"context"

	"example.com/cases/notimeout/field_kept_elsewhere/bad/conn"
)

type Store struct{ Conn *conn.Conn }

func (s *Store) Drop(id string) error {
	_, err := s.Conn.DB.ExecContext(context.Background(), "DELETE FROM carts WHERE id = $1", id) // want `DELETE can wait for ever`
	return err
}
