// Package online is silent: it switches those off in the options that it has parsed.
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
	options.MaxRetries = -1
	store := redis.NewClient(options)
	return retry.Do(func() error { return store.Set(ctx, user, 1, time.Minute).Err() })
}
