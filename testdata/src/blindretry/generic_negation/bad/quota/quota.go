// Package quota is part of a tree that is reported: the retry repeats the rejections of its own breaker.
package quota

import (
	"context"
	"database/sql"

	"example.com/cases/blindretry/generic_negation/bad/guard"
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
	return retry.DoWithData(func() (int, error) { return s.breaker.Call(read) }, retry.Context(ctx), retry.Attempts(5)) // want `SELECT is tried up to 5 times by retry\.DoWithData even when its own breaker rejects it`
}
