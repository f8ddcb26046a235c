// Package users returns the stored error too.
package users

import (
	"context"

	"github.com/avast/retry-go/v5"
	"github.com/jmoiron/sqlx"
)

func Count(ctx context.Context, db *sqlx.DB) (int, error) {
	var n int
	var last error
	_ = retry.New(retry.Attempts(4), retry.Context(ctx)).Do(func() error {
		last = db.GetContext(ctx, &n, "SELECT count(*) FROM users")
		return last
	})
	return n, last
}
