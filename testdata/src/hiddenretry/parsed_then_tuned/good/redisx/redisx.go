// Package redisx is part of a tree that is silent: the parsed options get MaxRetries -1 from a helper.
package redisx

import (
	"github.com/redis/go-redis/v9"
)

func Open(addr string) *redis.Client {
	o, err := redis.ParseURL(addr)
	if err != nil {
		panic(err)
	}
	tune(o)
	return redis.NewClient(o)
}

const disabled = -1

func tune(o *redis.Options) { o.PoolSize, o.MaxRetries = 32, disabled }
