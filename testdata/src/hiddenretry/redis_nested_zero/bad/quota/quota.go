// Package quota is part of a tree that is reported: the nested config leaves MaxRetries at zero, which go-redis reads as three, and the quota uses IncrBy.
package quota

import (
	"context"

	"example.com/cases/hiddenretry/redis_nested_zero/bad/config"
	"github.com/redis/go-redis/v9"
)

type Store struct{ rdb redis.Cmdable }

func options(c config.Redis) *redis.Options {
	o := &redis.Options{Addr: c.Addr, PoolSize: c.Pool.Size, MaxRetries: c.Pool.MaxRetries}
	return o
}

func New(c config.Redis) *Store { return &Store{rdb: redis.NewClient(options(c))} }

func (s *Store) Spend(ctx context.Context, tenant string, units int64) (int64, error) {
	return s.rdb.IncrBy(ctx, "quota:"+tenant, units).Result()
}
