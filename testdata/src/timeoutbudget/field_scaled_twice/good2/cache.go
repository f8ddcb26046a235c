// Package cache is fine: the field is a bare count that gets its unit at the use.
package cache

import (
	"time"

	"github.com/redis/go-redis/v9"
)

type settings struct{ read time.Duration }

func defaults() settings { return settings{read: 3} }

func Connect(addr string) *redis.Client {
	s := defaults()
	return redis.NewClient(&redis.Options{
		Addr:        addr,
		ReadTimeout: s.read * time.Second,
	})
}
