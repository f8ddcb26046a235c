// Package quota never keeps a limiter.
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
	}
	return limiter
}

func (c *Cache) Allow(user string) bool {
	return c.get(user, func() *rate.Limiter { return rate.NewLimiter(1, 5) }).Allow() // want `the x/time/rate limiter is built anew for each call and then dropped`
}
