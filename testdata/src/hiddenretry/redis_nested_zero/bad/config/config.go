// Package config is part of a tree that is reported: the nested config leaves MaxRetries at zero, which go-redis reads as three, and the quota uses IncrBy.
package config

import (
	"os"
)

type Pool struct{ Size, MaxRetries int }

type Redis struct {
	Addr string
	Pool Pool
}

type Config struct{ Redis Redis }

func Load() Config {
	c := Config{Redis: Redis{Pool: Pool{Size: 20, MaxRetries: 0}}}
	c.Redis.Addr = os.Getenv("REDIS_ADDR")
	return c
}
