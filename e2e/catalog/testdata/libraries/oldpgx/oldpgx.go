// Package oldpgx reaches the fourth version of pgx through an interface of its own.
package oldpgx

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jackc/pgconn"
	"github.com/jackc/pgx/v4/pgxpool"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

type DB interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
}

func Count(ctx context.Context, db DB, page string) error {
	return again(ctx, func() error {
		_, err := db.Exec(ctx, "UPDATE pages SET views = views + 1 WHERE name = $1", page) // want "unsaferetry: UPDATE pages"
		return err
	})
}

// Hide is silent: the statement sets a value.
func Hide(ctx context.Context, db DB, page string) error {
	return again(ctx, func() error {
		_, err := db.Exec(ctx, "UPDATE pages SET hidden = true WHERE name = $1", page)
		return err
	})
}

func Open(ctx context.Context, config *pgxpool.Config) *pgxpool.Pool {
	for { // want "endlessretry: .*pgxpool.ConnectConfig"
		if pool, err := pgxpool.ConnectConfig(context.WithoutCancel(ctx), config); err == nil {
			return pool
		}
	}
}
