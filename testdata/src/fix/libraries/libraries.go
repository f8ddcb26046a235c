// Package libraries has retries that lack one of their library's options.
package libraries

import (
	"context"
	"database/sql"
	"time"

	avast "github.com/avast/retry-go/v4"
	avast5 "github.com/avast/retry-go/v5"
	"github.com/cenkalti/backoff/v4"
	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/sethvargo/go-retry"
	"k8s.io/apimachinery/pkg/util/wait"
)

func Uncapped(db *sql.DB) error { return avast.Do(db.Ping, avast.Attempts(0)) }

func Unjittered(db *sql.DB) error {
	return avast.Do(db.Ping, avast.DelayType(avast.BackOffDelay))
}

func Deaf(ctx context.Context, db *sql.DB) error {
	return avast5.New().Do(func() error { return db.PingContext(ctx) })
}

func Hasty(ctx context.Context, db *sql.DB) error {
	return backoff.Retry(func() error { return db.PingContext(ctx) }, backoff.WithMaxRetries(&backoff.ZeroBackOff{}, 3))
}

func Fixed(ctx context.Context, db *sql.DB) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewConstant(time.Second)), func(ctx context.Context) error {
		return retry.RetryableError(db.PingContext(ctx))
	})
}

func NoSteps(db *sql.DB) error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Jitter: 0.1}, func() (bool, error) {
		return db.Ping() == nil, nil
	})
}

func NoDelay(db *sql.DB) error {
	return failsafe.With(retrypolicy.NewBuilder[any]().WithMaxRetries(2).Build()).Run(db.Ping)
}
