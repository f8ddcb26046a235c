// Package thumbs is silent: it stops on both rejections.
package thumbs

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

var guarded = failsafe.With[any](
	retrypolicy.NewBuilder[any]().WithDelay(time.Second).AbortOnErrors(circuitbreaker.ErrOpen, bulkhead.ErrFull).Build(),
	circuitbreaker.NewWithDefaults[any](),
	bulkhead.New[any](8),
)

func Drop(ctx context.Context, db *sql.DB) error {
	return guarded.Run(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM thumbs")
		return err
	})
}
