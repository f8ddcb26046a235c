// Package warm retries a method that never marks an error as retryable.
package warm

import (
	"context"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/sethvargo/go-retry"
)

type job struct {
	rdb *redis.Client
	key string
}

func (j job) run(ctx context.Context) error {
	if err := j.rdb.Expire(ctx, j.key, time.Hour).Err(); err != nil {
		return describe(j.key, err)
	}
	return nil
}

func describe(key string, err error) error {
	return fmt.Errorf("touch %s: %w", key, err)
}

func Touch(ctx context.Context, rdb *redis.Client, key string) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewFibonacci(time.Second)), job{rdb, key}.run) // want `retry\.Do.*j\.rdb\.Expire.*marked`
}
