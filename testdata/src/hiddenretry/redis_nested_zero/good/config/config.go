// Package config is part of a tree that is silent: the config's defaults set MaxRetries to -1.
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
	c := Config{Redis: Redis{Pool: Pool{Size: 20, MaxRetries: -1}}}
	c.Redis.Addr = os.Getenv("REDIS_ADDR")
	return c
}
