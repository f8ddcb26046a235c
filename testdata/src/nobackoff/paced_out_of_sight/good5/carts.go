// Package carts is silent: a limiter inside the retry paces it.
package carts

import (
	"context"
	"database/sql"
	failsafe "github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/ratelimiter"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"time"
)

var l = ratelimiter.NewSmoothBuilderWithMaxRate[any](time.Second).WithMaxWaitTime(time.Minute).Build()
var rp = retrypolicy.NewWithDefaults[any]()

func Drop(ctx context.Context, db *sql.DB, id string) (err error) {
	return failsafe.With[any](rp, l).Run(func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err })
}
