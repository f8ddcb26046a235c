// Package fan sends two messages to one queue under one id.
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
		_, err = c.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &q, MessageBody: &dlq, MessageDeduplicationId: &id}) // want `c\.SendMessage has the key MessageDeduplicationId, which c\.SendMessage was sent with before it`
	}
	return err
}
