// Package queue counts its attempts around the SDK's own.
package queue

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func Find(ctx context.Context, name string, attempts int, stop <-chan struct{}) bool {
	client := sqs.NewFromConfig(aws.Config{})
	for range attempts {
		if _, err := client.GetQueueUrl(ctx, &sqs.GetQueueUrlInput{QueueName: &name}); err == nil { // want `is sent up to n × 3 times`
			return true
		}
		select {
		case <-stop:
			return false
		case <-time.After(time.Second):
		}
	}
	return false
}
