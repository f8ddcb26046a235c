// Package sethvargo uses sethvargo/go-retry.
package sethvargo

import (
	"context"
	"net/http"
	"time"

	"github.com/sethvargo/go-retry"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func backoff() retry.Backoff {
	return retry.WithMaxRetries(3, retry.WithJitterPercent(20, retry.NewExponential(time.Second)))
}

func NeverMarked(ctx context.Context) error {
	return retry.Do(ctx, backoff(), func(context.Context) error { return ping() }) // want "deadretry: "
}

func Marked(ctx context.Context) error {
	return retry.Do(ctx, backoff(), func(context.Context) error { return retry.RetryableError(ping()) })
}
