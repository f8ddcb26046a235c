// Package shelf multiplies its client's default attempts.
package shelf

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{})

func Drop(ctx context.Context, item string) (err error) {
	for range 3 {
		if err = cache.Del(ctx, item).Err(); err == nil { // want `cache\.Del is sent up to 3 × 4 = 12 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
