// Package usage increments through an embedded go-redis client at its default retries.
package usage

import (
	"context"

	"github.com/redis/go-redis/v9"
)

type Meter struct{ *redis.Client }

func NewMeter(addr string) Meter {
	opts := &redis.Options{Addr: addr}
	return Meter{redis.NewClient(opts)}
}

func (m Meter) Add(ctx context.Context, tenant string, n int64) error {
	return m.HIncrBy(ctx, "usage", tenant, n).Err() // want `m\.HIncrBy.*\b4\b.*go-redis`
}
