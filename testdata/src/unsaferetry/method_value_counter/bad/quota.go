// Package quota retries an increment through a method value, so a lost reply
// counts twice.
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
	_, err := u.ExecContext(u.ctx, `UPDATE quotas SET used = used + $1 WHERE tenant = $2`, u.n, u.tenant)
	return err
}

func Record(ctx context.Context, db *sqlx.DB, tenant string, n, version int) error {
	u := &usage{DB: db, ctx: ctx, tenant: tenant, n: n, version: version}
	return retry.New(retry.Attempts(4), retry.Context(ctx)).Do(u.flush) // want `UPDATE quotas.*\b4\b.*avast/retry-go`
}
