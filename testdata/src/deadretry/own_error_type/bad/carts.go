// Package carts returns an error of its own type, which the library does not repeat.
package carts

import (
	"context"
	"database/sql"
	"time"

	"github.com/sethvargo/go-retry"
)

type failure struct{ cause error }

func (f *failure) Error() string { return f.cause.Error() }

type Explainer interface{ Explain(error) *failure }

func Drop(ctx context.Context, db *sql.DB, e Explainer, id string) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewConstant(time.Second)), func(ctx context.Context) error { // want `DELETE`
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return e.Explain(err)
		}
		return nil
	})
}
