// Package hits is silent: the URL switches the client's retries off.
package hits

import (
	"context"

	"github.com/redis/go-redis/v9"
)

func Count(ctx context.Context, host string) error {
	options, err := redis.ParseURL("redis://" + host + "/0?pool_size=4&max_retries=-1")
	if err != nil {
		return err
	}
	return redis.NewClient(options).Incr(ctx, "hits").Err()
}
