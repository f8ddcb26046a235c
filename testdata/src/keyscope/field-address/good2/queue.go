// Package queue is silent: the key is set only for the queues that take one.
package queue

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Message struct{ ID, Body string }

func Send(ctx context.Context, c *sqs.Client, queue string, m Message) error {
	in := &sqs.SendMessageInput{QueueUrl: &queue, MessageBody: &m.Body}
	if strings.HasSuffix(queue, ".fifo") {
		in.MessageDeduplicationId = aws.String(m.ID)
	}
	_, err := c.SendMessage(ctx, in)
	return err
}
