// Package hits leaves the client's retries on.
package hits

import (
	"context"

	"github.com/redis/go-redis/v9"
)

func Count(ctx context.Context, host string) error {
	options, err := redis.ParseURL("redis://" + host + "/0?pool_size=4")
	if err != nil {
		return err
	}
	return redis.NewClient(options).Incr(ctx, "hits").Err() // want `Incr is tried up to 4 times`
}
