// Package shop uses a helper that does not wait.
package shop

import (
	"context"
	"database/sql"

	"example.com/cases/directive/origin_retry/bad/again"
)

func Check(ctx context.Context, db *sql.DB) error {
	return again.Do(func() error { return db.PingContext(ctx) }) // want `nobackoff: db[.]PingContext.* 3 .*Do`
}
