// Package quota makes a limiter for a new user and does not keep it.
package quota

import (
	"golang.org/x/time/rate"
)

type Quotas struct{ limiters map[string]*rate.Limiter }

func (q *Quotas) Allow(user string) bool {
	limiter, ok := q.limiters[user]
	if !ok {
		limiter = rate.NewLimiter(1, 5) // want `the x/time/rate limiter is built anew for each call and then dropped`
	}
	return limiter.Allow()
}
