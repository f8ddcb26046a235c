// Package locks sets jitter on the retrier.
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
	r.SetJitter(0.3)
	return &Table{r, db}
}

func (t *Table) Unlock(ctx context.Context, name string) error {
	return t.RunCtx(ctx, func(ctx context.Context) error {
		_, err := t.db.ExecContext(ctx, "DELETE FROM locks WHERE name = $1", name)
		return err
	})
}
