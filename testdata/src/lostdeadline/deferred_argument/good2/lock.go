// Package lock is silent: the function that it returns runs after the deadline.
package lock

import (
	"context"
	redis "github.com/redis/go-redis/v9"
	"time"
)

func Lock(ctx context.Context, rdb *redis.Client) (func(), error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := rdb.SetNX(ctx, "l", 1, time.Minute).Err(); err != nil {
		return nil, err
	}
	return func() { rdb.Del(context.Background(), "l") }, nil
}
