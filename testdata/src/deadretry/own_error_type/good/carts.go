// Package carts is silent: it marks the error as retryable.
package carts

import (
	"context"
	"database/sql"
	"time"

	"github.com/sethvargo/go-retry"
)

type failure struct{ cause error }

func (f *failure) Error() string { return f.cause.Error() }

type Explainer interface{ Explain(error) *failure }

func Drop(ctx context.Context, db *sql.DB, e Explainer, id string) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewConstant(time.Second)), func(ctx context.Context) error {
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return retry.RetryableError(e.Explain(err))
		}
		return nil
	})
}
