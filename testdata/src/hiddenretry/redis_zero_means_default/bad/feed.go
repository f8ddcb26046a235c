// Package feed sets MaxRetries to 0, which means three, and appends in a pipeline from
// another package.
package feed

import (
	"context"
	"time"

	"example.com/cases/hiddenretry/redis_zero_means_default/bad/conn"
	"github.com/redis/go-redis/v9"
)

func Push(ctx context.Context, user, item string) error {
	_, err := conn.Redis.Pipelined(ctx, func(p redis.Pipeliner) error {
		p.RPush(ctx, "feed:"+user, item) // want `p\.RPush.*\b4\b.*go-redis`
		p.Expire(ctx, "feed:"+user, time.Hour)
		return nil
	})
	return err
}
