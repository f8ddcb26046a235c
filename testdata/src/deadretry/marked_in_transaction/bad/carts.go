// Package carts never marks the error of its transaction.
package carts

import (
	"context"
	pgx "github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	sretry "github.com/sethvargo/go-retry"
	"time"
)

func Drop(ctx context.Context, db *pgxpool.Pool, id string) error {
	return sretry.Do(ctx, sretry.WithMaxRetries(3, sretry.NewConstant(time.Second)), func(ctx context.Context) error { // want `sretry\.Do never repeats DELETE: it repeats only errors that are marked retryable,`
		return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
			_, err := tx.Exec(ctx, "DELETE FROM c WHERE id=$1", id)
			return err
		})
	})
}
