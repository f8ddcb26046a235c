// Package clock supports package peer.
package clock

import (
	"context"
	"time"
)

func Pause(ctx context.Context, d time.Duration) error {
	time.Sleep(d)
	return ctx.Err()
}
