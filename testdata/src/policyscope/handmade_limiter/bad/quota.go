// Package quota builds a limiter of its own for each call.
package quota

import ()

type RateLimiter struct {
	tokens int
	take   func() bool
}

func (l *RateLimiter) Allow() bool {
	l.tokens--
	return l.tokens >= 0
}

func Admit(take func() bool, next func()) {
	limiter := &RateLimiter{tokens: 10, take: take} // want `the hand-written limiter is built anew for each call and then dropped`
	if limiter.Allow() {
		next()
	}
}
