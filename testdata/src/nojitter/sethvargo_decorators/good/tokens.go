// Package tokens adds jitter to the schedule.
package tokens

import (
	"context"
	"database/sql"
	"time"

	"github.com/sethvargo/go-retry"
)

func Revoke(ctx context.Context, db *sql.DB, id string) error {
	b := retry.NewExponential(200 * time.Millisecond)
	b = retry.WithJitterPercent(20, b)
	b = retry.WithMaxRetries(5, b)
	return retry.Do(ctx, b, func(ctx context.Context) error {
		_, err := db.ExecContext(ctx, "DELETE FROM tokens WHERE id = $1", id)
		return retry.RetryableError(err)
	})
}
