// Package wiring is silent: a step has less time than the whole.
package wiring

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/durations-for-another-package/good/limits"
)

func Ping(ctx context.Context, db *sql.DB) error {
	return limits.Run(ctx, 5*time.Second, 2*time.Second, db.PingContext)
}
