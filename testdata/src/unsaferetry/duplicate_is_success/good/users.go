// Package users is silent: a unique key turns a repeat into a success.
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
		_, err := db.Exec(ctx, "INSERT INTO users (email) VALUES ($1)", email)
		var pe *pgconn.PgError
		if errors.As(err, &pe) && pe.Code == "23505" {
			return nil
		}
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
