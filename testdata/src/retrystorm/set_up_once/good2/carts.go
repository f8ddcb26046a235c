// Package carts is silent: sync.OnceValues keeps the result of the inner retry.
package carts

import (
	"context"
	"database/sql"
	retry "github.com/avast/retry-go/v4"
	"sync"
)

type S struct {
	db   *sql.DB
	load func() (sql.Result, error)
}

func New(db *sql.DB) *S {
	return &S{db, sync.OnceValues(func() (sql.Result, error) {
		return retry.DoWithData(func() (sql.Result, error) { return db.Exec("CREATE TABLE IF NOT EXISTS c(id text)") })
	})}
}

func (s *S) Drop(ctx context.Context, id string) error {
	return retry.Do(func() error {
		if _, err := s.load(); err != nil {
			return err
		}
		_, err := s.db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
