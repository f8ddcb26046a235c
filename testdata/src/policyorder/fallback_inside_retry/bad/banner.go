// Package banner lists the fallback last, so every failure becomes a success before
// the breaker or the retry can see it.
// Reported in another language: https://github.com/sunng87/diehard/issues/21
package banner

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

type Source struct {
	db   *sql.DB
	exec failsafe.Executor[string]
}

func NewSource(db *sql.DB) *Source {
	again := retrypolicy.NewBuilder[string]().
		AbortOnErrors(circuitbreaker.ErrOpen).
		WithMaxRetries(2).
		WithBackoff(100*time.Millisecond, time.Second).
		Build()
	breaker := circuitbreaker.NewBuilder[string]().WithFailureThreshold(10).Build()
	standby := fallback.NewWithResult("Welcome")
	return &Source{db: db, exec: failsafe.With[string](again, breaker, standby)} // want `failsafe-go breaker.*outside.*failsafe-go fallback.*SELECT.*fallback`
}

func (s *Source) Today(ctx context.Context) (string, error) {
	return s.exec.WithContext(ctx).Get(func() (text string, err error) {
		err = s.db.QueryRowContext(ctx, `SELECT text FROM banners WHERE day = current_date`).Scan(&text)
		return text, err
	})
}
