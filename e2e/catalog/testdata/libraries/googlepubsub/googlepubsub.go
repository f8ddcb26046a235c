// Package googlepubsub uses Pub/Sub.
package googlepubsub

import (
	"context"

	"cloud.google.com/go/pubsub/v2"
	"github.com/avast/retry-go/v4"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func PublishAgain(ctx context.Context, orders *pubsub.Publisher, order []byte) error {
	return again(ctx, func() error {
		_, err := orders.Publish(ctx, &pubsub.Message{Data: order}).Get(ctx) // want "unsaferetry: "
		return err
	})
}

func WaitAgain(ctx context.Context, orders *pubsub.Publisher, order []byte) error {
	result := orders.Publish(ctx, &pubsub.Message{Data: order})
	return again(ctx, func() error {
		_, err := result.Get(ctx)
		return err
	})
}
