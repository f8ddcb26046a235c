// Package tokens retries on a plain exponential schedule.
package tokens

import (
	"context"
	"database/sql"
	"time"

	"github.com/sethvargo/go-retry"
)

func Revoke(ctx context.Context, db *sql.DB, id string) error {
	b := retry.NewExponential(200 * time.Millisecond)
	b = retry.WithMaxRetries(5, b)
	return retry.Do(ctx, b, func(ctx context.Context) error { // want `DELETE.*\b6\b.*retry\.Do.*\b200ms`
		_, err := db.ExecContext(ctx, "DELETE FROM tokens WHERE id = $1", id)
		return retry.RetryableError(err)
	})
}
