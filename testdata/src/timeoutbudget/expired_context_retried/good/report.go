// Package report is fine: each attempt gets a fresh deadline.
package report

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/avast/retry-go/v4"
)

func Refresh(parent context.Context, db *sql.DB) error {
	return retry.Do(func() error {
		ctx, cancel := context.WithTimeout(parent, 3*time.Second)
		defer cancel()
		_, err := db.ExecContext(ctx, "REFRESH MATERIALIZED VIEW daily")
		return err
	}, retry.Attempts(3), retry.RetryIf(isTimeout))
}

func isTimeout(err error) bool { return errors.Is(err, context.DeadlineExceeded) }
