// Package report retries only timeouts, under the context that has just expired.
package report

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/avast/retry-go/v4"
)

func Refresh(parent context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(parent, 3*time.Second)
	defer cancel()
	return retry.Do(func() error { // want `retry\.Do.*REFRESH`
		_, err := db.ExecContext(ctx, "REFRESH MATERIALIZED VIEW daily")
		return err
	}, retry.Attempts(3), retry.RetryIf(isTimeout))
}

func isTimeout(err error) bool { return errors.Is(err, context.DeadlineExceeded) }
