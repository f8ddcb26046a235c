// Package tokens is part of a tree that is reported: the executor puts the bulkhead outside the breaker.
package tokens

import (
	"context"
	"database/sql"

	"example.com/cases/policyorder/reversed_list/bad/pol"
	"github.com/failsafe-go/failsafe-go"
)

var guards = pol.NewSet()

func Revoke(ctx context.Context, db *sql.DB, id string) error {
	return guards.Executor().WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error { // want `the failsafe-go bulkhead is outside the failsafe-go breaker around DELETE`
		_, err := db.ExecContext(e.Context(), "DELETE FROM tokens WHERE id = $1", id)
		return err
	})
}
