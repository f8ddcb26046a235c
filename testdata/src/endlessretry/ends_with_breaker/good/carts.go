// Package carts is silent: it gives up when its breaker opens.
package carts

import (
	"database/sql"
	"errors"
	gobreaker "github.com/sony/gobreaker/v2"
	"time"
)

type S struct {
	db *sql.DB
	cb *gobreaker.CircuitBreaker[sql.Result]
}

func (s *S) Drop(id string) {
	for {
		_, err := s.cb.Execute(func() (sql.Result, error) { return s.db.Exec("DELETE FROM c WHERE id=$1", id) })
		if err == nil || errors.Is(err, gobreaker.ErrOpenState) {
			return
		}
		time.Sleep(time.Second)
	}
}
