// Package lock takes its lock with a new context.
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
	rdb.Del(context.Background(), "l") // want `rdb\.Del gets context\.Background\(\) although a context with a deadline is in scope`
	return f(ctx)
}
