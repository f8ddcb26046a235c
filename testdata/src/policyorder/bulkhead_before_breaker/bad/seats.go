// Package seats lists the bulkhead before the breaker, so calls queue for a slot
// only to be refused by an open circuit. Constructed.
package seats

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
)

type Plan struct {
	db   *sql.DB
	exec failsafe.Executor[int]
}

func NewPlan(db *sql.DB) *Plan {
	slots := bulkhead.NewBuilder[int](16).WithMaxWaitTime(time.Second).Build()
	breaker := circuitbreaker.NewBuilder[int]().WithFailureThreshold(5).Build()
	return &Plan{db: db, exec: failsafe.With[int](slots, breaker)} // want `failsafe-go bulkhead.*outside.*failsafe-go breaker.*SELECT`
}

func (p *Plan) Free(ctx context.Context, show int64) (int, error) {
	return p.exec.WithContext(ctx).Get(func() (n int, err error) {
		err = p.db.QueryRowContext(ctx, `SELECT count(*) FROM seats WHERE show_id = $1 AND holder IS NULL`, show).Scan(&n)
		return n, err
	})
}
