// Package sessions sets the randomization factor to zero, which removes the
// jitter that the library adds by default.
package sessions

import (
	"context"
	"database/sql"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Expire removes the sessions that ended before a time.
func Expire(ctx context.Context, db *sql.DB, before time.Time) error {
	b := backoff.NewExponentialBackOff()
	b.InitialInterval = time.Second
	b.RandomizationFactor = 0
	_, err := backoff.Retry(ctx, func() (sql.Result, error) { // want `DELETE.*\b5\b.*backoff\.Retry.*\b1s`
		return db.ExecContext(ctx, "DELETE FROM sessions WHERE ends < $1", before)
	}, backoff.WithBackOff(b), backoff.WithMaxTries(5))
	return err
}
