// Package writer is reported: a shared semaphore slot is held through the backoff sleeps.
package writer

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/semaphore"
)

type Writer struct {
	db    *sql.DB
	slots *semaphore.Weighted
}

func New(db *sql.DB) *Writer { return &Writer{db: db, slots: semaphore.NewWeighted(8)} }

func (w *Writer) put(ctx context.Context, id string) error {
	_, err := w.db.ExecContext(ctx, "UPDATE docs SET indexed = true WHERE id = $1", id)
	return err
}

func (w *Writer) Save(ctx context.Context, id string) (err error) {
	if err := w.slots.Acquire(ctx, 1); err != nil { // want `the x/sync/semaphore bulkhead is outside the loop in Writer\.Save around UPDATE docs`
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
