// Package quota drops its limiter.
package quota

import (
	"context"

	"golang.org/x/time/rate"
)

type key struct{}

func Connect(ctx context.Context) context.Context {
	limiter := rate.NewLimiter(1, 5) // want `the x/time/rate limiter is built anew for each call and then dropped`
	limiter.Allow()
	return context.WithValue(ctx, key{}, true)
}
