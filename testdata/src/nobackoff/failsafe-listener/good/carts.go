// Package carts is silent: its listener waits.
package carts

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	policy := retrypolicy.NewBuilder[any]().OnRetry(func(failsafe.ExecutionEvent[any]) { time.Sleep(time.Second) }).Build()
	return failsafe.With(policy).Run(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
