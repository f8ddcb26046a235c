// Package holds is silent: a repeat finds no row to release, and goes no further.
package holds

import (
	"context"
	"errors"

	"github.com/avast/retry-go/v4"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Release(ctx context.Context, pool *pgxpool.Pool, id string) error {
	return retry.Do(func() error {
		return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
			var item string
			err := tx.QueryRow(ctx, "UPDATE holds SET state = 'released' WHERE id = $1 AND state = 'held' RETURNING item", id).Scan(&item)
			if errors.Is(err, pgx.ErrNoRows) {
				return nil
			}
			if err == nil {
				_, err = tx.Exec(ctx, "UPDATE stock SET n = n + 1 WHERE item = $1", item)
			}
			return err
		})
	})
}
