// Package cenkalti uses cenkalti/backoff v4 and v5.
package cenkalti

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
	backoff5 "github.com/cenkalti/backoff/v5"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func Constant() error {
	return backoff.Retry(ping, backoff.NewConstantBackOff(time.Second)) // want "endlessretry: " "nojitter: "
}

// The default stops after 15 minutes.
func Exponential() error { return backoff.Retry(ping, backoff.NewExponentialBackOff()) }

// Here zero retries means one attempt.
func Once() error { return backoff.Retry(ping, backoff.WithMaxRetries(&backoff.ZeroBackOff{}, 0)) }

func Hasty(ctx context.Context) (bool, error) {
	return backoff5.Retry(ctx, func() (bool, error) { return true, ping() }, backoff5.WithBackOff(&backoff5.ZeroBackOff{}), backoff5.WithMaxTries(3)) // want "nobackoff: .*up to 3 times"
}

func Patient(ctx context.Context) (bool, error) {
	return backoff5.Retry(ctx, func() (bool, error) { return true, ping() }, backoff5.WithMaxTries(3))
}

func PermanentLiteral() error {
	return backoff.Retry(func() error {
		resp, err := client.Get("https://stock.example/items")
		if err == nil && resp.StatusCode >= 400 {
			return &backoff.PermanentError{Err: errors.New(resp.Status)}
		}
		return err
	}, backoff.NewExponentialBackOff())
}
