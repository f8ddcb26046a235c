// Package audit sends through its own narrow interface over an SQS client with no
// response timeout, under Background.
package audit

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type sender interface {
	SendMessage(context.Context, *sqs.SendMessageInput, ...func(*sqs.Options)) (*sqs.SendMessageOutput, error)
}

type Log struct {
	api   sender
	queue string
}

func New(queue string) *Log {
	return &Log{api: sqs.New(sqs.Options{Region: "eu-west-1"}), queue: queue} // want `sqs\.New.*l\.api\.SendMessage.*Log\.Record.*context\.Background\(\)`
}

func (l *Log) Record(line string) error {
	_, err := l.api.SendMessage(context.Background(), &sqs.SendMessageInput{QueueUrl: &l.queue, MessageBody: &line})
	return err
}
