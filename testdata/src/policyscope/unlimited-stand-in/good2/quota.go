// Package quota is silent: it keeps the limiter of a new user.
package quota

import (
	"golang.org/x/time/rate"
)

type Quotas struct{ limiters map[string]*rate.Limiter }

func (q *Quotas) Allow(user string) bool {
	limiter, ok := q.limiters[user]
	if !ok {
		limiter = rate.NewLimiter(1, 5)
		q.limiters[user] = limiter
	}
	return limiter.Allow()
}
