// Package feed is fine: the client is built out of sight.
package feed

import (
	"context"
	"time"

	"example.com/cases/hiddenretry/redis_zero_means_default/good2/conn"
	"github.com/redis/go-redis/v9"
)

func Push(ctx context.Context, user, item string) error {
	_, err := conn.Redis.Pipelined(ctx, func(p redis.Pipeliner) error {
		p.RPush(ctx, "feed:"+user, item)
		p.Expire(ctx, "feed:"+user, time.Hour)
		return nil
	})
	return err
}
