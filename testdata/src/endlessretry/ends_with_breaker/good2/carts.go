// Package carts is silent: it gives up when its budget is spent.
package carts

import (
	"database/sql"
	"golang.org/x/time/rate"
	"time"
)

type S struct {
	db     *sql.DB
	budget *rate.Limiter
}

func (s *S) Drop(id string) error {
	for {
		_, err := s.db.Exec("DELETE FROM c WHERE id=$1", id)
		if err == nil || !s.budget.Allow() {
			return err
		}
		time.Sleep(time.Millisecond)
	}
}
