// Package awsv1 uses the retries of the first AWS SDK.
package awsv1

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/aws/aws-sdk-go/aws"
	"github.com/aws/aws-sdk-go/aws/session"
	"github.com/aws/aws-sdk-go/service/dynamodb"
	"github.com/aws/aws-sdk-go/service/sqs"
	"github.com/aws/aws-sdk-go/service/ssm"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Storm(ctx context.Context, name string) error {
	queues := sqs.New(session.Must(session.NewSession()))
	return again(ctx, func() error {
		_, err := queues.GetQueueUrlWithContext(ctx, &sqs.GetQueueUrlInput{QueueName: &name}) // want "retrystorm: .*3 × 4 = 12"
		return err
	})
}

func RaisedCount(ctx context.Context, name string) error {
	queues := sqs.New(session.Must(session.NewSession(&aws.Config{MaxRetries: aws.Int(9)})))
	return again(ctx, func() error {
		_, err := queues.GetQueueUrl(&sqs.GetQueueUrlInput{QueueName: &name}) // want "retrystorm: .*3 × 10 = 30"
		return err
	})
}

func Describe(ctx context.Context, table string) error {
	db := dynamodb.New(session.Must(session.NewSession()))
	return again(ctx, func() error {
		_, err := db.DescribeTableWithContext(ctx, &dynamodb.DescribeTableInput{TableName: &table}) // want "retrystorm: .*3 × 11 = 33"
		return err
	})
}

// The SDK's own retries are off.
func OneLayer(ctx context.Context, name string) error {
	queues := sqs.New(session.Must(session.NewSession()), aws.NewConfig().WithMaxRetries(0))
	return again(ctx, func() error {
		_, err := queues.GetQueueUrlWithContext(ctx, &sqs.GetQueueUrlInput{QueueName: &name})
		return err
	})
}

func Send(ctx context.Context, order string) error {
	queues := sqs.New(session.Must(session.NewSession()))
	_, err := queues.SendMessageWithContext(ctx, &sqs.SendMessageInput{MessageBody: &order}) // want "hiddenretry: "
	return err
}

// The message is sent once.
func SendOnce(ctx context.Context, order string) error {
	queues := sqs.New(session.Must(session.NewSession(&aws.Config{MaxRetries: aws.Int(0)})))
	_, err := queues.SendMessageWithContext(ctx, &sqs.SendMessageInput{MessageBody: &order})
	return err
}

func Transact(ctx context.Context, db *dynamodb.DynamoDB, items []*dynamodb.TransactWriteItem) error {
	input := &dynamodb.TransactWriteItemsInput{TransactItems: items}
	return again(ctx, func() error {
		_, err := db.TransactWriteItemsWithContext(ctx, input) // want "freshkey: "
		return err
	})
}

// The SDK makes no token for this operation.
func Automate(ctx context.Context, manager *ssm.SSM, document string) error {
	return again(ctx, func() error {
		_, err := manager.StartAutomationExecutionWithContext(ctx, &ssm.StartAutomationExecutionInput{DocumentName: &document})
		return err
	})
}

// The token is the caller's.
func TransactOnce(ctx context.Context, db *dynamodb.DynamoDB, token string, items []*dynamodb.TransactWriteItem) error {
	input := &dynamodb.TransactWriteItemsInput{TransactItems: items, ClientRequestToken: &token}
	return again(ctx, func() error {
		_, err := db.TransactWriteItems(input)
		return err
	})
}
