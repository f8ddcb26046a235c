// Package carts repeats a retry that has given up.
package carts

import (
	"context"
	"database/sql"
	failsafe "github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"time"
)

var inner = retrypolicy.NewBuilder[any]().WithDelay(time.Second).Build()
var outer = retrypolicy.NewBuilder[any]().WithDelay(time.Second).Build()

func Drop(ctx context.Context, db *sql.DB, id string) (err error) {
	return failsafe.With(outer).Run(func() error {
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			return err
		}
		return failsafe.With(inner).Run(func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err }) // want `DELETE is sent up to 3 × 3 = 9 times, because`
	})
}
