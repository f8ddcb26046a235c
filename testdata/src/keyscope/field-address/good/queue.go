// Package queue is silent: the key points to a field of the message.
package queue

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Message struct{ ID, Body string }

func Send(ctx context.Context, c *sqs.Client, queue string, m Message) error {
	_, err := c.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &queue, MessageBody: &m.Body, MessageDeduplicationId: &m.ID})
	return err
}
