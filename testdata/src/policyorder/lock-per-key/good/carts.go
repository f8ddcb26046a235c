// Package carts is silent: a semaphore of one slot is a lock, in a map too.
package carts

import (
	"context"
	"database/sql"
	"sync"

	"github.com/avast/retry-go/v4"
	"golang.org/x/sync/semaphore"
)

type Store struct {
	mu    sync.Mutex
	slots map[string]*semaphore.Weighted
	db    *sql.DB
}

func (s *Store) slotsOf(owner string) *semaphore.Weighted {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.slots[owner] == nil {
		s.slots[owner] = semaphore.NewWeighted(1)
	}
	return s.slots[owner]
}

func (s *Store) Sweep(ctx context.Context, owner string) error {
	slots := s.slotsOf(owner)
	if err := slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer slots.Release(1)
	return retry.Do(func() error {
		_, err := s.db.ExecContext(ctx, "DELETE FROM carts WHERE owner = $1", owner)
		return err
	})
}
