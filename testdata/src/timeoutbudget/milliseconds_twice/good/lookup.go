// Package lookup is silent: a count is given its unit once.
package lookup

import (
	"context"
	"time"
)

const limit = 200

func Constant(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, limit*time.Millisecond)
}

func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, limit*time.Millisecond)
}

func Passed(ctx context.Context) (context.Context, context.CancelFunc) { return within(ctx, limit) }
