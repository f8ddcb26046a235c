// Package queue is silent: it goes on, with pauses, until a channel stops it, so there is no count to multiply.
package queue

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func Find(ctx context.Context, name string, stop <-chan struct{}) bool {
	client := sqs.NewFromConfig(aws.Config{})
	for {
		if _, err := client.GetQueueUrl(ctx, &sqs.GetQueueUrlInput{QueueName: &name}); err == nil {
			return true
		}
		select {
		case <-stop:
			return false
		case <-time.After(time.Second):
		}
	}
}
