// Package holds sleeps in slots that all callers share.
package holds

import (
	"context"
	"database/sql"
	"log"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = newSlots()

func newSlots() *semaphore.Weighted { return semaphore.NewWeighted(4) }

func ReleaseAll(ctx context.Context, db *sql.DB, seats []string) {
	var wg sync.WaitGroup
	for _, seat := range seats {
		wg.Go(func() {
			if err := release(ctx, slots, db, seat); err != nil {
				log.Print(err)
			}
		})
	}
	wg.Wait()
}

func release(ctx context.Context, slots *semaphore.Weighted, db *sql.DB, seat string) (err error) {
	if err := slots.Acquire(ctx, 1); err != nil { // want `semaphore`
		return err
	}
	defer slots.Release(1)
	for range 3 {
		if _, err = db.ExecContext(ctx, "DELETE FROM holds WHERE seat = $1", seat); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
