// Package carts is silent: its own schedule says when to stop.
package carts

import (
	"context"
	"database/sql"
	backoff "github.com/cenkalti/backoff/v5"
	"time"
)

type schedule struct{ ds []time.Duration }

func (s *schedule) Reset() {}

func (s *schedule) NextBackOff() time.Duration {
	if len(s.ds) == 0 {
		return backoff.Stop
	}
	d := s.ds[0]
	s.ds = s.ds[1:]
	return d
}

func Drop(db *sql.DB, id string) (sql.Result, error) {
	return backoff.Retry(context.Background(), func() (sql.Result, error) { return db.Exec("DELETE FROM c WHERE id=$1", id) }, backoff.WithBackOff(&schedule{[]time.Duration{time.Second}}), backoff.WithMaxElapsedTime(0))
}
