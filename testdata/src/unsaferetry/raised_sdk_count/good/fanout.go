// Package fanout publishes with a deduplication id.
package fanout

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/sns"
)

type Topic struct {
	api *sns.Client
	arn string
}

func New(arn string) *Topic {
	return &Topic{arn: arn, api: sns.New(sns.Options{Region: "eu-west-1", RetryMaxAttempts: 8})}
}

func (t *Topic) Announce(ctx context.Context, event, text string) error {
	_, err := t.api.Publish(ctx, &sns.PublishInput{TopicArn: &t.arn, Message: &text, MessageGroupId: &event, MessageDeduplicationId: &event})
	return err
}
