// Package carts is silent: it stops when its breaker is not closed.
package carts

import (
	"context"
	"database/sql"
	gobreaker "github.com/sony/gobreaker/v2"
	"time"
)

type S struct {
	db *sql.DB
	cb *gobreaker.CircuitBreaker[sql.Result]
}

func (s *S) Drop(ctx context.Context, id string) (err error) {
	for range 3 {
		_, err = s.cb.Execute(func() (sql.Result, error) { return s.db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id) })
		if err == nil || s.cb.State() != gobreaker.StateClosed {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
