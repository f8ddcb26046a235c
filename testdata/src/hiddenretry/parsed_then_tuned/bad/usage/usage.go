// Package usage is part of a tree that is reported: INCRBY goes through a client with go-redis's default retries.
package usage

import (
	"context"

	"example.com/cases/hiddenretry/parsed_then_tuned/bad/redisx"
	"github.com/redis/go-redis/v9"
)

type Meter struct{ rdb *redis.Client }

func New(addr string) *Meter { return &Meter{rdb: redisx.Open(addr)} }

func (m *Meter) Add(ctx context.Context, account string, n int64) error {
	return m.rdb.IncrBy(ctx, "usage:"+account, n).Err() // want `m\.rdb\.IncrBy is tried up to 4 times by the go-redis retry`
}

func (m *Meter) Read(ctx context.Context, account string) (int64, error) {
	return m.rdb.Get(ctx, "usage:"+account).Int64()
}
