// Package within is part of a tree that is reported: the method run under the timeout helper ignores its context and queries with the stored lifetime context.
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
