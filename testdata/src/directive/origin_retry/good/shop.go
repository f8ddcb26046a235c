// Package shop is silent: the ignore on the helper's loop holds for importers.
package shop

import (
	"context"
	"database/sql"

	"example.com/cases/directive/origin_retry/good/again"
)

func Check(ctx context.Context, db *sql.DB) error {
	return again.Do(func() error { return db.PingContext(ctx) })
}
