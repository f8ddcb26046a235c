// Package health gives an attempt more time than the retry has.
package health

import (
	"context"
	"database/sql"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func Ping(ctx context.Context, db *sql.DB) error {
	schedule := backoff.NewExponentialBackOff()
	schedule.MaxElapsedTime = 20 * time.Second
	return backoff.Retry(func() error { // want `each attempt of db\.PingContext may take 30s and all of them together`
		ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
		defer cancel()
		return db.PingContext(ctx)
	}, schedule)
}
