// Package ledger runs a statement under the deadline of the whole, and not of its policy.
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
		_, err := db.ExecContext(ctx, "DELETE FROM holds WHERE settled") // want `DELETE does not get the context of the failsafe-go timeout`
		return err
	})
}
