// Package usage is part of a tree that is silent: the parsed options get MaxRetries -1 from a helper.
package usage

import (
	"context"

	"example.com/cases/hiddenretry/parsed_then_tuned/good/redisx"
	"github.com/redis/go-redis/v9"
)

type Meter struct{ rdb *redis.Client }

func New(addr string) *Meter { return &Meter{rdb: redisx.Open(addr)} }

func (m *Meter) Add(ctx context.Context, account string, n int64) error {
	return m.rdb.IncrBy(ctx, "usage:"+account, n).Err()
}

func (m *Meter) Read(ctx context.Context, account string) (int64, error) {
	return m.rdb.Get(ctx, "usage:"+account).Int64()
}
