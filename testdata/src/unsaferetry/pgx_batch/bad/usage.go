// Package usage sends a batch of increments again.
package usage

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Flush(ctx context.Context, pool *pgxpool.Pool, counts map[string]int) error {
	return retry.Do(func() error {
		batch := &pgx.Batch{}
		for tenant, n := range counts {
			batch.Queue("UPDATE usage SET n = n + $2 WHERE tenant = $1", tenant, n) // want `UPDATE usage, which changes n by its own value, is tried up`
		}
		return pool.SendBatch(ctx, batch).Close()
	})
}
