// Package schema retries until success, and the retrier has no context.
package schema

import (
	"context"
	"database/sql"
	"time"

	"github.com/avast/retry-go/v5"
)

func Version(ctx context.Context, db *sql.DB) (int, error) {
	r := retry.NewWithData[int](retry.UntilSucceeded(), retry.MaxDelay(time.Minute))
	return r.Do(func() (v int, err error) { // want `r\.Do.*SELECT.*cap`
		err = db.QueryRowContext(ctx, "SELECT max(version) FROM migrations").Scan(&v)
		return v, err
	})
}
