// Package invoices is part of a tree that is silent: withContext is the outermost wrapper.
package invoices

import (
	"context"
	"database/sql"

	"example.com/cases/retrysleep/wrapper_hides_context/good/schedules"
	"github.com/cenkalti/backoff/v4"
)

type Repo struct{ DB *sql.DB }

func (r *Repo) Void(ctx context.Context, id string) error {
	return backoff.Retry(func() error {
		_, err := r.DB.ExecContext(ctx, "UPDATE invoices SET void = true WHERE id = $1", id)
		return err
	}, schedules.For(ctx, "void"))
}
