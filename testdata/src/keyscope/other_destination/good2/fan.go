// Package fan is silent: the same message goes to one queue after another.
package fan

import (
	"context"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/google/uuid"
)

func Fan(ctx context.Context, c *sqs.Client, qs []string, m string) error {
	id := uuid.NewString()
	for _, q := range qs {
		if _, err := c.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &q, MessageBody: &m, MessageDeduplicationId: &id}); err != nil {
			return err
		}
	}
	return nil
}
