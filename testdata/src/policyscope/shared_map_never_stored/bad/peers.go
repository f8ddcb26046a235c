// Package peers looks for a limiter that it never stores.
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
	return limiter
}

func Admit(ctx context.Context, peer string) error {
	return limiterOf(peer).Wait(ctx) // want `limiter is built anew for each call`
}
