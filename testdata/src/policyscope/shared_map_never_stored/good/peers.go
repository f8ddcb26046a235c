// Package peers is silent: it stores the limiter that it makes.
package peers

import (
	"context"
	"sync"

	"golang.org/x/time/rate"
)

var limiters sync.Map

func limiterOf(peer string) *rate.Limiter {
	if known, ok := limiters.Load(peer); ok {
		return known.(*rate.Limiter)
	}
	limiter := rate.NewLimiter(2, 5)
	limiters.Store(peer, limiter)
	return limiter
}

func Admit(ctx context.Context, peer string) error {
	return limiterOf(peer).Wait(ctx)
}
