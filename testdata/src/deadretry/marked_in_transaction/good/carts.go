// Package carts is silent: the mark passes out through the transaction.
package carts

import (
	"context"
	pgx "github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	sretry "github.com/sethvargo/go-retry"
	"time"
)

func Drop(ctx context.Context, db *pgxpool.Pool, id string) error {
	return sretry.Do(ctx, sretry.WithMaxRetries(3, sretry.NewConstant(time.Second)), func(ctx context.Context) error {
		return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
			_, err := tx.Exec(ctx, "DELETE FROM c WHERE id=$1", id)
			return sretry.RetryableError(err)
		})
	})
}
