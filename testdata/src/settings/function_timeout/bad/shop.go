// Package shop ignores the context of a declared timeout.
package shop

import (
	"context"
	"database/sql"
)

type Runner interface {
	Run(ctx context.Context, op func(context.Context) error) error
}

func Check(outer context.Context, r Runner, db *sql.DB) error {
	return r.Run(outer, func(ctx context.Context) error {
		return db.PingContext(outer) // want `lostdeadline: db\.PingContext`
	})
}
