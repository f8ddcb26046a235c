// Package carts is silent: it waits on a condition.
package carts

import (
	"context"
	"database/sql"
	"sync"
)

type S struct {
	db *sql.DB
	c  *sync.Cond
	up bool
}

func (s *S) untilUp() {
	s.c.L.Lock()
	defer s.c.L.Unlock()
	s.up = false
	for !s.up {
		s.c.Wait()
	}
}

func (s *S) Up() { s.c.L.Lock(); s.up = true; s.c.L.Unlock(); s.c.Broadcast() }

func (s *S) Drop(ctx context.Context, id string) (err error) {
	for range 3 {
		if _, err = s.db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err == nil {
			return
		}
		s.untilUp()
	}
	return
}
