// Package shelf is silent: its client's retries are off.
package shelf

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{MaxRetries: -1})

func patiently(work func() error) (err error) {
	for range 3 {
		if err = work(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Drop(ctx context.Context, item string) error {
	return patiently(func() error { return cache.Del(ctx, item).Err() })
}

func Keep(ctx context.Context, item string) error {
	return patiently(func() error { return cache.Persist(ctx, item).Err() })
}
