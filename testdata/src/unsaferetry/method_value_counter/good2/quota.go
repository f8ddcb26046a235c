// Package quota retries an increment guarded by a version that the update itself
// changes.
package quota

import (
	"context"

	"github.com/avast/retry-go/v5"
	"github.com/jmoiron/sqlx"
)

type usage struct {
	*sqlx.DB
	ctx        context.Context
	tenant     string
	n, version int
}

func (u *usage) flush() error {
	_, err := u.ExecContext(u.ctx, `UPDATE quotas SET used = used + $1, version = version + 1 WHERE tenant = $2 AND version = $3`, u.n, u.tenant, u.version)
	return err
}

func Record(ctx context.Context, db *sqlx.DB, tenant string, n, version int) error {
	u := &usage{DB: db, ctx: ctx, tenant: tenant, n: n, version: version}
	return retry.New(retry.Attempts(4), retry.Context(ctx)).Do(u.flush)
}
