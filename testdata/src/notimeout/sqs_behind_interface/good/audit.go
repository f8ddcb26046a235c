// Package audit is fine: the SDK's HTTP client has a timeout.
package audit

import (
	"context"
	"net/http"
	"time"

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
	return &Log{api: sqs.New(sqs.Options{Region: "eu-west-1", HTTPClient: &http.Client{Timeout: 5 * time.Second}}), queue: queue}
}

func (l *Log) Record(line string) error {
	_, err := l.api.SendMessage(context.Background(), &sqs.SendMessageInput{QueueUrl: &l.queue, MessageBody: &line})
	return err
}
