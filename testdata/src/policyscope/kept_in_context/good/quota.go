// Package quota is silent: the context keeps the limiter.
package quota

import (
	"context"

	"golang.org/x/time/rate"
)

type key struct{}

func Connect(ctx context.Context) context.Context {
	limiter := rate.NewLimiter(1, 5)
	limiter.Allow()
	return context.WithValue(ctx, key{}, limiter)
}
