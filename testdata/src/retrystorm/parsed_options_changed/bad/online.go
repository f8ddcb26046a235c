// Package online retries around the retries of its client.
package online

import (
	"context"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/redis/go-redis/v9"
)

func Mark(ctx context.Context, url, user string) error {
	options, err := redis.ParseURL(url)
	if err != nil {
		return err
	}
	options.MaxRetries = 2
	store := redis.NewClient(options)
	return retry.Do(func() error { return store.Set(ctx, user, 1, time.Minute).Err() }) // want `store\.Set is sent up to 10 × 3 = 30 times, because`
}
