// Package ledger is silent: it uses the policy's context.
package ledger

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/timeout"
)

func Settle(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return failsafe.With(timeout.New[any](2 * time.Second)).WithContext(ctx).RunWithExecution(func(run failsafe.Execution[any]) error {
		_, err := db.ExecContext(run.Context(), "DELETE FROM holds WHERE settled")
		return err
	})
}
