// Package relay is silent: the longer timeout is a ceiling for callers that have none.
package relay

import (
	"context"
	"time"
)

func ping(ctx context.Context, send func(context.Context) error) error {
	latest := time.Now().Add(5 * time.Second)
	if deadline, ok := ctx.Deadline(); !ok || deadline.After(latest) {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, latest)
		defer cancel()
	}
	return send(ctx)
}

func Check(send func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	return ping(ctx, send)
}
