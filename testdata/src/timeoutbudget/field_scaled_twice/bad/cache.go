// Package cache multiplies a field that is already a duration by time.Second.
package cache

import (
	"time"

	"github.com/redis/go-redis/v9"
)

type settings struct{ read time.Duration }

func defaults() settings { return settings{read: 3 * time.Second} }

func Connect(addr string) *redis.Client {
	s := defaults()
	return redis.NewClient(&redis.Options{ // want `\b95 years.*unit.*twice`
		Addr:        addr,
		ReadTimeout: s.read * time.Second,
	})
}
