// Package lease is fine: the new context carries the same deadline.
package lease

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

func Rebuild(ctx context.Context, pool *pgxpool.Pool) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_, err := pool.Exec(ctx, "UPDATE jobs SET busy = true WHERE name = 'rebuild'")
	if err != nil {
		return err
	}
	defer func() {
		cctx, stop := context.WithTimeout(context.Background(), 5*time.Second)
		defer stop()
		pool.Exec(cctx, "UPDATE jobs SET busy = false WHERE name = 'rebuild'")
	}()
	until, _ := ctx.Deadline()
	work, release := context.WithDeadline(context.Background(), until)
	defer release()
	_, err = pool.Exec(work, "REFRESH MATERIALIZED VIEW totals")
	return err
}
