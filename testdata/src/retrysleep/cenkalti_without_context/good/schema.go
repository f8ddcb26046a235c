// Package schema is fine: the backoff carries the context.
package schema

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v4"
)

type Migrator struct{ db *sql.DB }

func (m Migrator) policy(ctx context.Context) backoff.BackOff {
	return backoff.WithMaxRetries(backoff.WithContext(backoff.NewExponentialBackOff(), ctx), 5)
}

func (m Migrator) Version(ctx context.Context) (int, error) {
	return backoff.RetryWithData(func() (v int, err error) {
		err = m.db.QueryRowContext(ctx, "SELECT max(v) FROM migrations").Scan(&v)
		return v, err
	}, m.policy(ctx))
}
