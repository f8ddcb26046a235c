// Package carts switches the client's own retries off.
package carts

import (
	"context"
	"time"

	"github.com/avast/retry-go/v5"
	"github.com/redis/go-redis/v9"
)

type Store struct{ *redis.Client }

func Open(addr string) Store {
	return Store{redis.NewClient(&redis.Options{Addr: addr, MaxRetries: -1})}
}

func (s Store) Save(ctx context.Context, id, cart string) error {
	return retry.New(retry.Attempts(5), retry.Context(ctx)).Do(func() error {
		return s.Set(ctx, id, cart, time.Hour).Err()
	})
}
