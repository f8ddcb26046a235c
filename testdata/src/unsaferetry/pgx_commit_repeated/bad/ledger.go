// Package ledger reruns a transaction after any error, a lost reply to COMMIT
// included.
package ledger

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/sethvargo/go-retry"
)

func Append(ctx context.Context, pool *pgxpool.Pool, account string, cents int) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewFibonacci(time.Second)), func(ctx context.Context) error {
		err := pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
			_, err := tx.Exec(ctx, `INSERT INTO entries (account, cents) VALUES ($1, $2)`, account, cents) // want `INSERT INTO entries.*\b4\b.*retry\.Do.*pgx\.BeginFunc`
			return err
		})
		if transient(err) {
			return retry.RetryableError(err)
		}
		return err
	})
}

func transient(err error) bool {
	return err != nil && !errors.Is(err, context.Canceled)
}
