// Package carts is silent: the policy repeats that result.
package carts

import (
	"context"
	"database/sql"
	failsafe "github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"time"
)

var rp = retrypolicy.NewBuilder[bool]().HandleResult(false).WithDelay(time.Second).Build()

func Drop(ctx context.Context, db *sql.DB, id string) (bool, error) {
	return failsafe.With(rp).Get(func() (bool, error) {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
