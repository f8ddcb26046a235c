// Package alerts is fine: the message has a deduplication id.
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
	in.MessageGroupId = aws.String(a.Topic)
	in.MessageDeduplicationId = aws.String(a.ID)
	_, err := client.Publish(ctx, in)
	return err
}
