// Package lookup multiplies milliseconds by milliseconds.
package lookup

import (
	"context"
	"time"
)

const limit = 200 * time.Millisecond

func Constant(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, limit*time.Millisecond) // want `the duration is 2 days because a unit is applied twice`
}

func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, limit*time.Millisecond)
}

func Passed(ctx context.Context) (context.Context, context.CancelFunc) { return within(ctx, limit) } // want `the duration is 2 days because a unit is applied twice`
