// Package cache repeats a read that the SDK repeats too.
package cache

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Version(ctx context.Context, addr string) (err error) {
	rdb := redis.NewClient(&redis.Options{Addr: addr})
	defer rdb.Close()
	for range 3 {
		if err = rdb.Get(ctx, "version").Err(); err == nil { // want `3 × 4 = 12`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
