// Package users is silent: the fallback handles only a missing row.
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
var fb = fallback.NewBuilderWithResult("").HandleErrors(sql.ErrNoRows).Build()

func Name(ctx context.Context, db *sql.DB, id string) (string, error) {
	return failsafe.With[string](rp, fb).Get(func() (n string, err error) {
		err = db.QueryRowContext(ctx, "SELECT n FROM u WHERE id=$1", id).Scan(&n)
		return
	})
}
