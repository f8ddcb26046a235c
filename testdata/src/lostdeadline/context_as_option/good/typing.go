// Package typing is silent: an option gives the message the context.
package typing

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"
)

func Announce(ctx context.Context, stream nats.JetStreamContext, user []byte) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	published := make(chan error, 1)
	go func() {
		_, err := stream.Publish("typing", user, nats.Context(ctx))
		published <- err
	}()
	select {
	case err := <-published:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
