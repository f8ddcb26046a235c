// Package users falls back on every failure, inside its retry.
package users

import (
	"context"
	"database/sql"
	failsafe "github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"time"
)

var rp = retrypolicy.NewBuilder[string]().WithDelay(time.Second).Build()
var fb = fallback.NewBuilderWithResult("").Build()

func Name(ctx context.Context, db *sql.DB, id string) (string, error) {
	return failsafe.With[string](rp, fb).Get(func() (n string, err error) { // want `the failsafe-go retry is outside the failsafe-go fallback around SELECT`
		err = db.QueryRowContext(ctx, "SELECT n FROM u WHERE id=$1", id).Scan(&n)
		return
	})
}
