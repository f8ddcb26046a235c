// Package tokens is part of a tree that is silent: the list is written innermost first and reversed before use.
package tokens

import (
	"context"
	"database/sql"

	"example.com/cases/policyorder/reversed_list/good/pol"
	"github.com/failsafe-go/failsafe-go"
)

var guards = pol.NewSet()

func Revoke(ctx context.Context, db *sql.DB, id string) error {
	return guards.Executor().WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		_, err := db.ExecContext(e.Context(), "DELETE FROM tokens WHERE id = $1", id)
		return err
	})
}
