// Package lease runs its main statement under Background although a deadline is in
// scope.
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
	work := context.Background() // want `REFRESH.*context\.Background\(\).*scope`
	_, err = pool.Exec(work, "REFRESH MATERIALIZED VIEW totals")
	return err
}
