// Package orders waits a purely exponential time that another package computes.
package orders

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/cases/nojitter/wait_in_other_package/bad/pause"
)

func Cancel(ctx context.Context, pool *pgxpool.Pool, id int) error {
	for n := 0; ; n++ { // want `UPDATE orders.*\b6\b.*Cancel.*\b100ms`
		_, err := pool.Exec(ctx, "UPDATE orders SET state = 'cancelled' WHERE id = $1", id)
		if err == nil || n == 5 {
			return err
		}
		if err := pause.For(ctx, n); err != nil {
			return err
		}
	}
}
