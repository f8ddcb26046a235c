// Package quota is silent: the cache keeps each limiter, unless it is switched off.
package quota

import (
	"golang.org/x/time/rate"
)

type Cache struct {
	size     int
	limiters map[string]*rate.Limiter
}

func (c *Cache) get(key string, load func() *rate.Limiter) *rate.Limiter {
	if c.size == 0 {
		return load()
	}
	limiter, ok := c.limiters[key]
	if !ok {
		limiter = load()
		c.limiters[key] = limiter
	}
	return limiter
}

func (c *Cache) Allow(user string) bool {
	return c.get(user, func() *rate.Limiter { return rate.NewLimiter(1, 5) }).Allow()
}
