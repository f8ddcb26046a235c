// Package shop has a fallback that kills its retry. Only policyorder speaks.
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
	return failsafe.With[bool](again, standby).Get(func() (bool, error) { return true, db.PingContext(ctx) }) // want `policyorder: .*retry.*fallback`
}
