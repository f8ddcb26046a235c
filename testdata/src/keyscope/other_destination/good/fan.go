// Package fan is silent: each queue keeps its own ids.
package fan

import (
	"context"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/google/uuid"
)

func Fan(ctx context.Context, c *sqs.Client, q, dlq, m string) error {
	id := uuid.NewString()
	_, err := c.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &q, MessageBody: &m, MessageDeduplicationId: &id})
	if err == nil {
		_, err = c.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &dlq, MessageBody: &m, MessageDeduplicationId: &id})
	}
	return err
}
