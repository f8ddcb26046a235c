// Package shelf is silent: it keeps trying at its own pace, so the client's default multiplies no count.
package shelf

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{})

func Drop(ctx context.Context, item string) (err error) {
	for ctx.Err() == nil {
		if err = cache.Del(ctx, item).Err(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
