// Package locks builds an exponential retrier with no jitter.
package locks

import (
	"context"
	"database/sql"
	"time"

	"github.com/eapache/go-resiliency/retrier"
)

type Table struct {
	*retrier.Retrier
	db *sql.DB
}

func New(db *sql.DB) *Table {
	r := retrier.New(retrier.ExponentialBackoff(4, time.Second), nil)
	return &Table{r, db}
}

func (t *Table) Unlock(ctx context.Context, name string) error {
	return t.RunCtx(ctx, func(ctx context.Context) error { // want `DELETE.*\b5\b.*t\.RunCtx.*\b1s`
		_, err := t.db.ExecContext(ctx, "DELETE FROM locks WHERE name = $1", name)
		return err
	})
}
