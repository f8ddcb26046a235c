// Package shop is silent: the fallback is outside the retry.
package shop

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

func Check(ctx context.Context, db *sql.DB) (bool, error) {
	again := retrypolicy.NewBuilder[bool]().WithBackoff(time.Second, time.Minute).Build()
	standby := fallback.NewWithResult(false)
	return failsafe.With[bool](standby, again).Get(func() (bool, error) { return true, db.PingContext(ctx) })
}
