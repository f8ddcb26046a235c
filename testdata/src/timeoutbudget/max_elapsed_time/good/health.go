// Package health is silent: several attempts fit.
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
	return backoff.Retry(func() error {
		ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
		defer cancel()
		return db.PingContext(ctx)
	}, schedule)
}
