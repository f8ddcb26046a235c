// Package carts has a listener that only logs.
package carts

import (
	"context"
	"database/sql"
	"log"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	policy := retrypolicy.NewBuilder[any]().OnRetry(func(failsafe.ExecutionEvent[any]) { log.Print("retrying") }).Build()
	return failsafe.With(policy).Run(func() error { // want `DELETE is tried up to 3 times by the failsafe-go retry with`
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
