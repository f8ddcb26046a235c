// Package lock is silent: the subscription outlives the start.
package lock

import (
	"context"
	nats "github.com/nats-io/nats.go"
	redis "github.com/redis/go-redis/v9"
	"time"
)

func Start(ctx context.Context, nc *nats.Conn, rdb *redis.Client) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := rdb.Ping(ctx).Err(); err != nil {
		return err
	}
	_, err := nc.Subscribe("a", func(m *nats.Msg) { rdb.Set(context.Background(), "a", m.Data, 0) })
	return err
}
