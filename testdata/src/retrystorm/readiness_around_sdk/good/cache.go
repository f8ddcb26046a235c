// Package cache is silent: the loop waits for the server to come up, around retries that it did not choose.
package cache

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func WaitForCache(ctx context.Context, addr string) (err error) {
	rdb := redis.NewClient(&redis.Options{Addr: addr})
	defer rdb.Close()
	for range 3 {
		if err = rdb.Get(ctx, "version").Err(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
