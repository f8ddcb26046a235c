// Package prices copies into a table that lasts.
package prices

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Load(ctx context.Context, pool *pgxpool.Pool, rows [][]any) error {
	return retry.Do(func() error {
		return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
			if _, err := tx.Exec(ctx, "CREATE TEMP TABLE stage (LIKE prices) ON COMMIT DROP"); err != nil {
				return err
			}
			_, err := tx.CopyFrom(ctx, pgx.Identifier{"history"}, []string{"sku", "price"}, pgx.CopyFromRows(rows)) // want `tx\.CopyFrom is tried up to 10 times by retry\.Do with no idempotency`
			return err
		})
	})
}
