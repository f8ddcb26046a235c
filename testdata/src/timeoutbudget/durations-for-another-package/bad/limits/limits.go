// Package limits applies the timeouts that it is given.
package limits

import (
	"context"
	"time"
)

func Run(ctx context.Context, total, each time.Duration, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, total)
	defer cancel()
	ctx, stop := context.WithTimeout(ctx, each)
	defer stop()
	return step(ctx)
}
