// Package awssdk uses the AWS SDK.
package awssdk

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Send(ctx context.Context, queue *sqs.Client, order string) error {
	return again(ctx, func() error {
		_, err := queue.SendMessage(ctx, &sqs.SendMessageInput{MessageBody: aws.String(order)}) // want "unsaferetry: "
		return err
	})
}

func SendDeduplicated(ctx context.Context, queue *sqs.Client, id, order string) error {
	return again(ctx, func() error {
		_, err := queue.SendMessage(ctx, &sqs.SendMessageInput{MessageBody: aws.String(order), MessageDeduplicationId: aws.String(id)})
		return err
	})
}

func Storm(ctx context.Context) error {
	queue := sqs.New(sqs.Options{})
	return again(ctx, func() error {
		_, err := queue.ListQueues(ctx, &sqs.ListQueuesInput{}) // want "retrystorm: .*3 × 3 = 9"
		return err
	})
}

func OneLayer(ctx context.Context) error {
	queue := sqs.New(sqs.Options{Retryer: aws.NopRetryer{}})
	return again(ctx, func() error {
		_, err := queue.ListQueues(ctx, &sqs.ListQueuesInput{})
		return err
	})
}
