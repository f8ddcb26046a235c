// Package queues is silent: each round gives the client another region, which is failover.
package queues

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func Find(ctx context.Context, cfg aws.Config, regions []string, name string) (out *sqs.GetQueueUrlOutput, err error) {
	for _, region := range regions {
		cfg.Region = region
		out, err = sqs.NewFromConfig(cfg).GetQueueUrl(ctx, &sqs.GetQueueUrlInput{QueueName: &name})
		if err == nil {
			break
		}
	}
	return out, err
}
