// Package queue is silent: the call's own option installs a client with a timeout.
package queue

import (
	"context"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Queue struct {
	api *sqs.Client
	url string
}

func New(queueURL string) *Queue {
	return &Queue{url: queueURL, api: sqs.New(sqs.Options{Region: "eu-west-1"})}
}

func (q *Queue) Ack(handle string) error {
	_, err := q.api.DeleteMessage(context.TODO(), &sqs.DeleteMessageInput{QueueUrl: &q.url, ReceiptHandle: &handle}, q.bounded)
	return err
}

var quick = &http.Client{Timeout: 10 * time.Second}

func (q *Queue) bounded(o *sqs.Options) { o.HTTPClient = quick }
