// Package wiring gives a step more time than the whole.
package wiring

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/durations-for-another-package/bad/limits"
)

func Ping(ctx context.Context, db *sql.DB) error {
	return limits.Run(ctx, 5*time.Second, 10*time.Second, db.PingContext) // want `a timeout of 10s is asked for inside one of 5s`
}
