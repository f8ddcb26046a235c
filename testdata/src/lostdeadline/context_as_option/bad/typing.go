// Package typing stops waiting for a message that it has given no context.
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
		_, err := stream.Publish("typing", user)
		published <- err
	}()
	select { // want `the select gives up on its context but stream.Publish runs on`
	case err := <-published:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
