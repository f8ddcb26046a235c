// Package refunds looks for the refund before it sends one again.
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
		found, err := bank.FindRefund(ctx, order)
		if err != nil {
			return err
		}
		if !found {
			if err := bank.Refund(ctx, order); err != nil {
				return fmt.Errorf("refund: %w", err)
			}
		}
		_, err = db.ExecContext(ctx, "UPDATE orders SET state = 'refunded' WHERE id = $1", order)
		return err
	}
	return backoff.Retry(step, backoff.WithContext(backoff.NewExponentialBackOff(), ctx))
}
