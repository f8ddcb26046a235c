// Package carts goes on when its breaker is open.
package carts

import (
	"database/sql"
	gobreaker "github.com/sony/gobreaker/v2"
	"time"
)

type S struct {
	db *sql.DB
	cb *gobreaker.CircuitBreaker[sql.Result]
}

func (s *S) Drop(id string) {
	for { // want `the loop in S\.Drop repeats DELETE for ever after a timeout: it`
		_, err := s.cb.Execute(func() (sql.Result, error) { return s.db.Exec("DELETE FROM c WHERE id=$1", id) })
		if err == nil {
			return
		}
		time.Sleep(time.Second)
	}
}
