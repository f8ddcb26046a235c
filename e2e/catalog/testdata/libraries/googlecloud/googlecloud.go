// Package googlecloud uses a generated client of Google Cloud.
package googlecloud

import (
	"context"

	"cloud.google.com/go/pubsub/apiv1"
	"cloud.google.com/go/pubsub/apiv1/pubsubpb"
	"github.com/avast/retry-go/v4"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func Publish(ctx context.Context, client *pubsub.PublisherClient, request *pubsubpb.PublishRequest) error {
	return retry.Do(func() error { // want "blindretry: "
		_, err := client.Publish(ctx, request) // want "unsaferetry: client.Publish"
		return err
	}, retry.Context(ctx))
}

func Topic(ctx context.Context, client *pubsub.PublisherClient, request *pubsubpb.GetTopicRequest) error {
	return retry.Do(func() error {
		_, err := client.GetTopic(ctx, request)
		return err
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool { return status.Code(err) == codes.Internal }))
}
