// Package relay asks for more time than it is given.
package relay

import (
	"context"
	"time"
)

func ping(ctx context.Context, send func(context.Context) error) error {
	latest := time.Now().Add(5 * time.Second)
	if send != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, latest) // want `a timeout of 5s is asked for inside one of 3s set`
		defer cancel()
	}
	return send(ctx)
}

func Check(send func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	return ping(ctx, send)
}
