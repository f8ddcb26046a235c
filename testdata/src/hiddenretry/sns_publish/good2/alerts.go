// Package alerts is fine: a per-call option switches retries off.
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
	_, err := client.Publish(ctx, in, func(o *sns.Options) { o.RetryMaxAttempts = 1 })
	return err
}
