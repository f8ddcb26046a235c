// Package oldredis uses redigo, and the versions of go-redis that do not retry by default.
package oldredis

import (
	"context"

	"github.com/avast/retry-go/v4"
	v6 "github.com/go-redis/redis"
	v7 "github.com/go-redis/redis/v7"
	"github.com/gomodule/redigo/redis"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Count(ctx context.Context, pool *redis.Pool, page string) error {
	return again(ctx, func() error {
		conn := pool.Get()
		defer conn.Close()
		_, err := redis.Int(conn.Do("INCR", page)) // want "unsaferetry: conn.Do"
		return err
	})
}

// Mark is silent: SET leaves the same state.
func Mark(ctx context.Context, pool *redis.Pool, page string) error {
	return again(ctx, func() error {
		conn := pool.Get()
		defer conn.Close()
		_, err := conn.Do("SET", page, 1)
		return err
	})
}

func Six(ctx context.Context, page string) error {
	client := v6.NewClient(&v6.Options{Addr: "cache:6379"})
	return again(ctx, func() error { return client.Incr(page).Err() }) // want "unsaferetry: client.Incr"
}

func Seven(ctx context.Context, page string) error {
	client := v7.NewClient(&v7.Options{Addr: "cache:6379", MaxRetries: 2})
	return again(ctx, func() error { return client.Get(page).Err() }) // want "retrystorm: .*3 × 3 = 9"
}

// SevenOnce is silent: this version makes one attempt by default.
func SevenOnce(ctx context.Context, page string) error {
	client := v7.NewClient(&v7.Options{Addr: "cache:6379"})
	return again(ctx, func() error { return client.Do("get", page).Err() })
}

var (
	visit = redis.NewScript(1, "return redis.call('INCR', KEYS[1])")
	peek  = redis.NewScript(1, "return redis.call('GET', KEYS[1])")
)

func Scripts(ctx context.Context, conn redis.Conn, page string) (visited, peeked error) {
	visited = again(ctx, func() error {
		_, err := visit.Do(conn, page) // want "unsaferetry: visit.Do"
		return err
	})
	peeked = again(ctx, func() error {
		_, err := peek.Do(conn, page)
		return err
	})
	return visited, peeked
}
