// Package quota is silent: the limiter that it does not keep lets everything through.
package quota

import (
	"golang.org/x/time/rate"
)

type Quotas struct{ limiters map[string]*rate.Limiter }

func (q *Quotas) Allow(user string) bool {
	limiter, ok := q.limiters[user]
	if !ok {
		limiter = rate.NewLimiter(rate.Inf, 0)
	}
	return limiter.Allow()
}
