// Package shop is silent: it reads its input once, before the retry.
package shop

import (
	"context"
	"database/sql"
	"io"
	"net/http"

	"github.com/cenkalti/backoff/v5"
)

func Save(ctx context.Context, db *sql.DB, r *http.Request) (sql.Result, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	return backoff.Retry(ctx, func() (sql.Result, error) {
		return db.ExecContext(ctx, "UPDATE pages SET body = $1", body)
	}, backoff.WithMaxTries(3))
}
