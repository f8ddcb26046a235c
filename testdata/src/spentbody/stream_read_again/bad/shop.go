// Package shop reads its input in each attempt.
package shop

import (
	"context"
	"database/sql"
	"io"
	"net/http"

	"github.com/cenkalti/backoff/v5"
)

func Save(ctx context.Context, db *sql.DB, r *http.Request) (sql.Result, error) {
	return backoff.Retry(ctx, func() (sql.Result, error) {
		body, err := io.ReadAll(r.Body) // want `UPDATE pages.*\b3\b.*stream`
		if err != nil {
			return nil, backoff.Permanent(err)
		}
		return db.ExecContext(ctx, "UPDATE pages SET body = $1", body)
	}, backoff.WithMaxTries(3))
}
