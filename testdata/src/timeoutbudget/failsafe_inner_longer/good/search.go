// Package search is fine: three attempts fit in the budget.
package search

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
)

var (
	overall = timeout.New[any](5 * time.Second)
	again   = retrypolicy.NewBuilder[any]().WithDelay(100 * time.Millisecond).Build()
	each    = timeout.New[any](time.Second)
)

func Ping(ctx context.Context, db *sql.DB) error {
	return failsafe.With[any](overall, again, each).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		return db.PingContext(e.Context())
	})
}
