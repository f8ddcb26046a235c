// Package schema gives the retrier the caller's context.
package schema

import (
	"context"
	"database/sql"
	"time"

	"github.com/avast/retry-go/v5"
)

func Version(ctx context.Context, db *sql.DB) (int, error) {
	r := retry.NewWithData[int](retry.UntilSucceeded(), retry.MaxDelay(time.Minute), retry.Context(ctx))
	return r.Do(func() (v int, err error) {
		err = db.QueryRowContext(ctx, "SELECT max(version) FROM migrations").Scan(&v)
		return v, err
	})
}
