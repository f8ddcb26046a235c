// Package within is part of a tree that is silent: the method hands its own context to the query.
package within

import (
	"context"
	"time"
)

func Do[T any](ctx context.Context, d time.Duration, f func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	return f(ctx)
}
