// Package versions uses the older and newer versions of retry libraries.
package versions

import (
	"context"
	"errors"
	"net/http"
	"time"

	avast3 "github.com/avast/retry-go/v3"
	backoff3 "github.com/cenkalti/backoff/v3"
	backoff6 "github.com/cenkalti/backoff/v6"
	backoff7 "github.com/cenkalti/backoff/v7"
	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/sethvargo/go-retry"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func AvastFixed() error {
	return avast3.Do(ping, avast3.DelayType(avast3.FixedDelay)) // want "nojitter: "
}

// Zero is not endless before v4.
func AvastZero() error { return avast3.Do(ping, avast3.Attempts(0)) }

// Zero is endless before v4.
func BackoffZero() error {
	return backoff3.Retry(ping, backoff3.WithMaxRetries(&backoff3.ZeroBackOff{}, 0)) // want "endlessretry: "
}

func BackoffThree() error {
	return backoff3.Retry(ping, backoff3.WithMaxRetries(backoff3.NewExponentialBackOff(), 3))
}

func isUp() (bool, error) { return true, ping() }

func Uncapped() (bool, error) {
	return backoff6.Retry(context.Background(), isUp, backoff6.WithMaxElapsedTime(0)) // want "endlessretry: "
}

func CappedByDefault() (bool, error) { return backoff6.Retry(context.Background(), isUp) }

func stock(refusal func(error) error) (int, error) {
	resp, err := client.Get("https://stock.example/items")
	if err == nil && resp.StatusCode >= 400 {
		return 0, refusal(errors.New(resp.Status))
	}
	return 1, err
}

func RepeatsRefusals(ctx context.Context) (int, error) {
	return backoff7.Retry(ctx, func() (int, error) { // want "blindretry: "
		return stock(func(err error) error { return backoff7.RetryAfter(time.Second, err) })
	})
}

func StopsOnRefusals(ctx context.Context) (int, error) {
	return backoff7.Retry(ctx, func() (int, error) { return stock(backoff7.Permanent) })
}

func FailsafeDefaults() error {
	return failsafe.Run(ping, retrypolicy.WithDefaults[any]()) // want "nobackoff: "
}

func FailsafeWaits() error {
	return failsafe.NewExecutor(retrypolicy.Builder[any]().WithDelay(time.Second).WithJitterFactor(0.25).Build()).Run(ping)
}

func marked(context.Context) error { return retry.RetryableError(ping()) }

func CappedWait() error {
	return retry.Do(context.Background(), retry.WithCappedDuration(time.Minute, retry.WithJitterPercent(20, retry.NewFibonacci(time.Second))), marked) // want "endlessretry: "
}

func CappedTime() error {
	return retry.Do(context.Background(), retry.WithMaxDuration(time.Minute, retry.WithJitterPercent(20, retry.NewFibonacci(time.Second))), marked)
}
