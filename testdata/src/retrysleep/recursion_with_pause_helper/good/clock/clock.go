// Package clock supports package peer.
package clock

import (
	"context"
	"time"
)

func Pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
	}
	return ctx.Err()
}
