// Package lookup is silent: a large count is no duration.
package lookup

import (
	"context"
	"time"
)

const limit = 2_000_000

func Constant(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, limit*time.Millisecond)
}

func within(ctx context.Context, limit int) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, time.Duration(limit)*time.Millisecond)
}

func Passed(ctx context.Context) (context.Context, context.CancelFunc) { return within(ctx, limit) }
