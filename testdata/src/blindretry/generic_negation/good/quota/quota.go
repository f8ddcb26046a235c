// Package quota is part of a tree that is silent: the shared options stop the retry on a rejection.
package quota

import (
	"context"
	"database/sql"

	"example.com/cases/blindretry/generic_negation/good/guard"
	"github.com/avast/retry-go/v4"
)

type Service struct {
	db      *sql.DB
	breaker *guard.Breaker
}

func New(db *sql.DB) *Service { return &Service{db: db, breaker: guard.New("quota")} }

func (s *Service) Left(ctx context.Context, user string) (int, error) {
	read := func() (n int, err error) {
		err = s.db.QueryRowContext(ctx, "SELECT remaining FROM quotas WHERE id = $1", user).Scan(&n)
		return n, err
	}
	return retry.DoWithData(func() (int, error) { return s.breaker.Call(read) }, append(guard.Options(), retry.Context(ctx))...)
}
