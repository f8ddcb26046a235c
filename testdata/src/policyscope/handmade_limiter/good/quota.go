// Package quota is silent: the count is kept elsewhere, so the value has no state to lose.
package quota

import ()

type RateLimiter struct {
	tokens int
	take   func() bool
}

func (l *RateLimiter) Allow() bool {
	return l.take()
}

func Admit(take func() bool, next func()) {
	limiter := &RateLimiter{tokens: 10, take: take}
	if limiter.Allow() {
		next()
	}
}
