// Package report is fine: the deadline surrounds a retry that does not single out
// timeouts.
package report

import (
	"context"
	"database/sql"
	"time"

	"github.com/avast/retry-go/v4"
)

func Refresh(parent context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(parent, 3*time.Second)
	defer cancel()
	return retry.Do(func() error {
		_, err := db.ExecContext(ctx, "REFRESH MATERIALIZED VIEW daily")
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}
