// Package order has policies in a harmful order.
package order

import (
	"context"
	"database/sql"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v5"
	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
	"github.com/sony/gobreaker/v2"
	"golang.org/x/time/rate"
)

var (
	circuit = circuitbreaker.NewWithDefaults[any]()
	guard   = gobreaker.NewCircuitBreaker[sql.Result](gobreaker.Settings{})
	pace    = rate.NewLimiter(10, 1)
)

func List(db *sql.DB) error {
	again := retrypolicy.NewBuilder[any]().WithDelay(time.Second).WithJitterFactor(0.2).Build()
	return failsafe.With[any](
		// Shared by all callers.
		circuit,
		timeout.New[any](time.Minute), // for all attempts
		again,
	).Run(db.Ping)
}

func Chain(db *sql.DB) error {
	return failsafe.With[any](circuit).Compose(fallback.NewWithResult[any](nil)).Run(db.Ping)
}

func Nested(ctx context.Context, db *sql.DB) (sql.Result, error) {
	return guard.Execute(func() (sql.Result, error) {
		return backoff.Retry(ctx, func() (sql.Result, error) {
			// Safe to repeat.
			return db.ExecContext(ctx, "DELETE FROM drafts")
		}, backoff.WithMaxTries(3))
	})
}

func NoResult(db *sql.DB) error {
	_, err := guard.Execute(func() (sql.Result, error) {
		return nil, retry.Do(func() error { return db.Ping() })
	})
	return err
}

func Paced(ctx context.Context, db *sql.DB) error {
	// The database allows ten a second.
	if err := pace.Wait(ctx); err != nil {
		return err
	}
	return retry.Do(func() error {
		return db.PingContext(ctx)
	}, retry.Context(ctx))
}

type step func(context.Context) error

func limited(next step) step {
	return func(ctx context.Context) error {
		if err := pace.Wait(ctx); err != nil {
			return err
		}
		return next(ctx)
	}
}

func retried(times uint, next step) step {
	return func(ctx context.Context) error {
		return retry.Do(func() error { return next(ctx) }, retry.Attempts(times), retry.Context(ctx))
	}
}

func Decorated(ctx context.Context, db *sql.DB) error {
	return limited(retried(3, db.PingContext))(ctx)
}

// PerCall never limits anything.
func PerCall(ctx context.Context, db *sql.DB) error {
	limiter := rate.NewLimiter(5, 1)
	if err := limiter.Wait(ctx); err != nil {
		return err
	}
	return db.PingContext(ctx)
}
