// Package cache stops waiting after 50 ms but leaves the goroutine and its Redis
// command running, so a slow cache collects abandoned calls.
// https://github.com/bookingcom/carbonapi/pull/244
package cache

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
)

const budget = 50 * time.Millisecond

var ErrSlow = errors.New("cache: no answer in time")

type Store struct{ rdb *redis.Client }

func Open(addr string) *Store {
	return &Store{redis.NewClient(&redis.Options{Addr: addr, ContextTimeoutEnabled: true})}
}

func (s *Store) Graph(ctx context.Context, key string) ([]byte, error) {
	answer := make(chan *redis.StringCmd, 1)
	go func() {
		answer <- s.rdb.Get(ctx, key)
	}()
	select { // want `select.*timer.*s\.rdb\.Get`
	case cmd := <-answer:
		return cmd.Bytes()
	case <-time.After(budget):
		return nil, ErrSlow
	}
}
