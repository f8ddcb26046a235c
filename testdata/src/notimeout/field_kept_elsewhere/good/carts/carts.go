// Package carts is silent: it sets a deadline.
package carts

import (
	"context"
	"time"

	"example.com/cases/notimeout/field_kept_elsewhere/good/conn"
)

type Store struct{ Conn *conn.Conn }

func (s *Store) Drop(id string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_, err := s.Conn.DB.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
	return err
}
