// Package queue points to a field that holds a constant.
package queue

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Message struct{ ID, Body string }

func Send(ctx context.Context, c *sqs.Client, queue string, m Message) error {
	m.ID = "message"
	_, err := c.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &queue, MessageBody: &m.Body, MessageDeduplicationId: &m.ID}) // want `c\.SendMessage has the key MessageDeduplicationId, which is "message" for every call`
	return err
}
