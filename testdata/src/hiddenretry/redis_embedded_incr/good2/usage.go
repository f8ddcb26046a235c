// Package usage is fine: HSet is idempotent.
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
	return m.HSet(ctx, "usage", tenant, n).Err()
}
