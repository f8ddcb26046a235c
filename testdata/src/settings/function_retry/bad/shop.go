// Package shop declares that Run retries.
package shop

import (
	"context"
	"database/sql"
)

type Runner interface {
	Run(ctx context.Context, op func(context.Context) error) error
}

func Count(ctx context.Context, r Runner, db *sql.DB) error {
	return r.Run(ctx, func(ctx context.Context) error {
		_, err := db.ExecContext(ctx, "UPDATE pages SET visits = visits + 1") // want `unsaferetry: UPDATE pages.*visits.*\b7\b`
		return err
	})
}
