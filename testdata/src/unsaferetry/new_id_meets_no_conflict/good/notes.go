// Package notes is silent: the id is made once.
package notes

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
	"github.com/google/uuid"
)

func Add(ctx context.Context, db *sql.DB, b string) error {
	id := uuid.NewString()
	return backoff.Retry(func() error {
		_, err := db.ExecContext(ctx, "INSERT INTO notes (id, body) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING", id, b)
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
