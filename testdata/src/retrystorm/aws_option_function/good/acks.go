// Package acks limits the SDK to one attempt for this call.
package acks

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/sethvargo/go-retry"
)

func Ack(ctx context.Context, queue, receipt string) error {
	q := sqs.New(sqs.Options{Region: "eu-west-1"})
	return retry.Do(ctx, retry.WithMaxRetries(4, retry.NewExponential(time.Second)), func(ctx context.Context) error {
		_, err := q.DeleteMessage(ctx, &sqs.DeleteMessageInput{QueueUrl: &queue, ReceiptHandle: &receipt}, func(o *sqs.Options) { o.RetryMaxAttempts = 1 })
		return retry.RetryableError(err)
	})
}
