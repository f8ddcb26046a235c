// Package writer is silent: the semaphore belongs to one call and only bounds its fan-out.
package writer

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

type batch struct {
	db    *sql.DB
	slots *semaphore.Weighted
}

func (w *batch) put(ctx context.Context, id string) error {
	_, err := w.db.ExecContext(ctx, "UPDATE docs SET indexed = true WHERE id = $1", id)
	return err
}

func (w *batch) save(ctx context.Context, id string) (err error) {
	if err := w.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.slots.Release(1)
	for i := range 4 {
		if err = w.put(ctx, id); err == nil {
			return nil
		}
		time.Sleep(100 * time.Millisecond << i)
	}
	return err
}

func SaveAll(ctx context.Context, db *sql.DB, ids []string) error {
	b := &batch{db: db, slots: semaphore.NewWeighted(8)}
	var g errgroup.Group
	for _, id := range ids {
		g.Go(func() error { return b.save(ctx, id) })
	}
	return g.Wait()
}
