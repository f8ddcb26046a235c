// Package pause waits between attempts.
package pause

import (
	"context"
	"math/rand/v2"
	"time"
)

func For(ctx context.Context, attempt int) error {
	d := min(100*time.Millisecond<<attempt, time.Minute)
	t := time.NewTimer(d/2 + rand.N(d))
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}
