// Package queues asks one region again and again.
package queues

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func Find(ctx context.Context, cfg aws.Config, regions []string, name string) (out *sqs.GetQueueUrlOutput, err error) {
	for range regions { // want `GetQueueUrl`
		out, err = sqs.NewFromConfig(cfg).GetQueueUrl(ctx, &sqs.GetQueueUrlInput{QueueName: &name})
		if err == nil {
			break
		}
	}
	return out, err
}
