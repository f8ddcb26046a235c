// Package queue is reported: an SQS client with its options in sight and no timeout is called under TODO.
package queue

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Queue struct {
	api *sqs.Client
	url string
}

func New(queueURL string) *Queue {
	return &Queue{url: queueURL, api: sqs.New(sqs.Options{Region: "eu-west-1"})} // want `sqs\.New has no timeout, and q\.api\.DeleteMessage in Queue\.Ack can wait for ever because context\.TODO\(\) has no deadline`
}

func (q *Queue) Ack(handle string) error {
	_, err := q.api.DeleteMessage(context.TODO(), &sqs.DeleteMessageInput{QueueUrl: &q.url, ReceiptHandle: &handle})
	return err
}
