// Package scores is silent: the query's context has the same limit as the deadline runner.
package scores

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/eapache/go-resiliency/deadline"
	"github.com/jackc/pgx/v5/pgxpool"
)

const limit = 800 * time.Millisecond

type Service struct {
	pool     *pgxpool.Pool
	dl       *deadline.Deadline
	timeouts atomic.Int64
}

func New(pool *pgxpool.Pool) *Service { return &Service{pool: pool, dl: deadline.New(limit)} }

func (s *Service) recompute(ctx context.Context, account string) error {
	tag, err := s.pool.Exec(ctx, "UPDATE accounts SET risk = (SELECT avg(weight) FROM signals WHERE account = $1) WHERE id = $1", account)
	if err != nil {
		return err
	}
	if tag.RowsAffected() == 0 {
		return fmt.Errorf("no account %q", account)
	}
	return nil
}

func (s *Service) Refresh(ctx context.Context, account string) (fresh bool, err error) {
	if account == "" {
		return false, errors.New("empty account")
	}
	err = s.dl.Run(func(_ <-chan struct{}) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		start := time.Now()
		defer func() { slog.Debug("risk refresh", "took", time.Since(start)) }()
		return s.recompute(ctx, account)
	})
	if errors.Is(err, deadline.ErrTimedOut) {
		s.timeouts.Add(1)
		return false, nil
	}
	return err == nil, err
}
