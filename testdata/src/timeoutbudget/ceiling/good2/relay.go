// Package relay is silent: a helper asks for the deadline that the longer timeout is a ceiling for.
package relay

import (
	"context"
	"time"
)

func ping(ctx context.Context, send func(context.Context) error) error {
	latest := time.Now().Add(5 * time.Second)
	if deadline, ok := deadlineOf(ctx); !ok || deadline.After(latest) {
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

func deadlineOf(ctx context.Context) (time.Time, bool) { return ctx.Deadline() }
