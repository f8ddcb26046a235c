// Package prices is silent: it copies into a table that each attempt makes.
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
			_, err := tx.CopyFrom(ctx, pgx.Identifier{"stage"}, []string{"sku", "price"}, pgx.CopyFromRows(rows))
			return err
		})
	})
}
