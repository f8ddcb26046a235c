// Package users takes only a failed check for success.
package users

import (
	"context"
	"errors"
	"github.com/cenkalti/backoff/v4"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Add(ctx context.Context, db *pgxpool.Pool, email string) error {
	return backoff.Retry(func() error {
		_, err := db.Exec(ctx, "INSERT INTO users (email) VALUES ($1)", email) // want `INSERT INTO users is tried up to 4 times by backoff\.Retry with`
		var pe *pgconn.PgError
		if errors.As(err, &pe) && pe.Code == "23514" {
			return nil
		}
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
