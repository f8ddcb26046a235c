// Package cache is fine: the unit is applied once.
package cache

import (
	"time"

	"github.com/redis/go-redis/v9"
)

type settings struct{ read time.Duration }

func defaults() settings { return settings{read: 3 * time.Second} }

func Connect(addr string) *redis.Client {
	s := defaults()
	return redis.NewClient(&redis.Options{
		Addr:        addr,
		ReadTimeout: s.read,
	})
}
