// Package lock is silent: a deferred clean-up has to outlive the deadline.
package lock

import (
	"context"
	redis "github.com/redis/go-redis/v9"
	"time"
)

func Do(ctx context.Context, rdb *redis.Client, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := rdb.SetNX(ctx, "l", 1, time.Minute).Err(); err != nil {
		return err
	}
	defer rdb.Del(context.Background(), "l")
	return f(ctx)
}
