// Package audit is fine: the SDK's options are out of sight.
package audit

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type sender interface {
	SendMessage(context.Context, *sqs.SendMessageInput, ...func(*sqs.Options)) (*sqs.SendMessageOutput, error)
}

type Log struct {
	api   sender
	queue string
}

func New(cfg aws.Config, queue string) *Log {
	return &Log{api: sqs.NewFromConfig(cfg), queue: queue}
}

func (l *Log) Record(line string) error {
	_, err := l.api.SendMessage(context.Background(), &sqs.SendMessageInput{QueueUrl: &l.queue, MessageBody: &line})
	return err
}
