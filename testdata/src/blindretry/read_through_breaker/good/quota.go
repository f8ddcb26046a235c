// Package quota is silent: a rejection ends the retry.
package quota

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

var executor = failsafe.With[int](
	retrypolicy.NewBuilder[int]().AbortOnErrors(circuitbreaker.ErrOpen).WithDelay(time.Second).Build(),
	circuitbreaker.NewBuilder[int]().Build(),
)

func count(ctx context.Context, db *sql.DB) (n int, err error) {
	rows, err := db.QueryContext(ctx, "SELECT count(*) FROM jobs")
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	if !rows.Next() {
		return 0, errors.New("no rows")
	}
	return n, rows.Scan(&n)
}

func Count(ctx context.Context, db *sql.DB) (int, error) {
	return executor.Get(func() (int, error) { return count(ctx, db) })
}
