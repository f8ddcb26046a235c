// Package alerts publishes with no deduplication id through the SDK's default retries.
package alerts

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sns"
)

var client = sns.New(sns.Options{Region: "us-east-1"})

type Alert struct{ ID, Topic, Text string }

func Raise(ctx context.Context, a Alert) error {
	in := &sns.PublishInput{
		TopicArn: aws.String(a.Topic),
		Message:  aws.String(a.Text),
	}
	_, err := client.Publish(ctx, in) // want `client\.Publish.*\b3\b.*AWS SDK`
	return err
}
