// Package redisx is part of a tree that is reported: INCRBY goes through a client with go-redis's default retries.
package redisx

import (
	"github.com/redis/go-redis/v9"
)

func Open(addr string) *redis.Client {
	return redis.NewClient(&redis.Options{Addr: addr})
}
