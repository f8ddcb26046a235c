// Package flags compares a failure ratio, which is at most 1, with 60, so the
// breaker can never open. Constructed.
package flags

import (
	"context"
	"database/sql"
	"time"

	"github.com/sony/gobreaker/v2"
)

const tripAt = 60

func unhealthy(c gobreaker.Counts) bool {
	failed := float64(c.TotalFailures) / float64(c.Requests)
	return c.Requests >= 20 && failed >= tripAt
}

var breaker = gobreaker.NewCircuitBreaker[bool](gobreaker.Settings{ // want `gobreaker breaker.*threshold`
	Name:        "flags",
	Interval:    time.Minute,
	ReadyToTrip: unhealthy,
})

func Enabled(ctx context.Context, db *sql.DB, flag string) bool {
	on, err := breaker.Execute(func() (on bool, err error) {
		ctx, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
		defer cancel()
		err = db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM flags WHERE name = $1)`, flag).Scan(&on)
		return on, err
	})
	if err != nil {
		return false
	}
	return on
}
