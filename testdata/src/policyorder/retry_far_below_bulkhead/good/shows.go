// Package shows is silent: the slot admits a whole job, of which the retry is a distant detail.
package shows

import (
	"context"
	"database/sql"
	"log"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func Cancel(ctx context.Context, db *sql.DB, seat string) error {
	if err := slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer slots.Release(1)
	return closeShow(ctx, db, seat)
}

func closeShow(ctx context.Context, db *sql.DB, seat string) error {
	log.Print("show of ", seat)
	return closeHall(ctx, db, seat)
}

func closeHall(ctx context.Context, db *sql.DB, seat string) error {
	log.Print("hall of ", seat)
	return closeBlock(ctx, db, seat)
}

func closeBlock(ctx context.Context, db *sql.DB, seat string) error {
	log.Print("block of ", seat)
	return closeRow(ctx, db, seat)
}

func closeRow(ctx context.Context, db *sql.DB, seat string) error {
	log.Print("row of ", seat)
	return closeSeat(ctx, db, seat)
}

func closeSeat(ctx context.Context, db *sql.DB, seat string) error {
	log.Print("seat of ", seat)
	return dropHold(ctx, db, seat)
}

func dropHold(ctx context.Context, db *sql.DB, seat string) (err error) {
	for range 3 {
		if _, err = db.ExecContext(ctx, "DELETE FROM holds WHERE seat = $1", seat); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
