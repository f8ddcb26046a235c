// Package refunds repeats a refund when the bookkeeping after it fails.
package refunds

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/cenkalti/backoff/v4"
)

type Bank interface {
	Refund(ctx context.Context, order string) error
	FindRefund(ctx context.Context, order string) (bool, error)
}

func Settle(ctx context.Context, bank Bank, db *sql.DB, order string) error {
	step := func() error {
		if err := bank.Refund(ctx, order); err != nil { // want `bank\.Refund.*backoff\.Retry`
			return fmt.Errorf("refund: %w", err)
		}
		_, err := db.ExecContext(ctx, "UPDATE orders SET state = 'refunded' WHERE id = $1", order)
		return err
	}
	return backoff.Retry(step, backoff.WithContext(backoff.NewExponentialBackOff(), ctx))
}
