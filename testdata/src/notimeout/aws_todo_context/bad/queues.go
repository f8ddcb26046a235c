// Package queues calls the AWS SDK, which sets no limit on the response, with
// context.TODO, so a connection that goes quiet blocks for ever. Constructed.
package queues

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Directory struct{ api *sqs.Client }

func NewDirectory(region string) *Directory {
	return &Directory{api: sqs.New(sqs.Options{Region: region})} // want `sqs\.New.*d\.api\.GetQueueUrl.*Directory\.Address.*context\.TODO\(\)`
}

func (d *Directory) Address(name string) (string, error) {
	out, err := d.api.GetQueueUrl(context.TODO(), &sqs.GetQueueUrlInput{QueueName: &name})
	if err != nil {
		return "", fmt.Errorf("find queue %s: %w", name, err)
	}
	return *out.QueueUrl, nil
}
