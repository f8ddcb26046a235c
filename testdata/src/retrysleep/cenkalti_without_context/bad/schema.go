// Package schema has a context but does not give it to the backoff.
package schema

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v4"
)

type Migrator struct{ db *sql.DB }

func (m Migrator) policy(ctx context.Context) backoff.BackOff {
	return backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 5)
}

func (m Migrator) Version(ctx context.Context) (int, error) {
	return backoff.RetryWithData(func() (v int, err error) { // want `backoff\.RetryWithData.*SELECT`
		err = m.db.QueryRowContext(ctx, "SELECT max(v) FROM migrations").Scan(&v)
		return v, err
	}, m.policy(ctx))
}
