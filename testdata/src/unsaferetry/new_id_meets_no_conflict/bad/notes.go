// Package notes makes a new id in each attempt, so nothing conflicts.
package notes

import (
	"context"
	"database/sql"
	"github.com/cenkalti/backoff/v4"
	"github.com/google/uuid"
)

func Add(ctx context.Context, db *sql.DB, b string) error {
	return backoff.Retry(func() error {
		_, err := db.ExecContext(ctx, "INSERT INTO notes (id, body) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING", uuid.NewString(), b) // want `INSERT INTO notes is tried up to 4 times by backoff\.Retry with`
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
