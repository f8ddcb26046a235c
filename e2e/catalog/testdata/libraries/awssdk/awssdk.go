// Package awssdk uses both versions of the AWS SDK.
package awssdk

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/aws/aws-sdk-go/service/sqs"
	"github.com/aws/aws-sdk-go/service/sqs/sqsiface"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func TokenForEachAttempt(ctx context.Context, secrets *secretsmanager.Client, name string) error {
	return again(ctx, func() error {
		_, err := secrets.CreateSecret(ctx, &secretsmanager.CreateSecretInput{Name: &name}) // want "freshkey: "
		return err
	})
}

func OneToken(ctx context.Context, secrets *secretsmanager.Client, name string) error {
	input := &secretsmanager.CreateSecretInput{Name: &name}
	return again(ctx, func() error {
		_, err := secrets.CreateSecret(ctx, input)
		return err
	})
}

func Storm(ctx context.Context, name string) error {
	cfg, _ := config.LoadDefaultConfig(ctx, config.WithRetryMaxAttempts(5))
	secrets := secretsmanager.NewFromConfig(cfg)
	return again(ctx, func() error {
		_, err := secrets.GetSecretValue(ctx, &secretsmanager.GetSecretValueInput{SecretId: &name}) // want "retrystorm: .*3 × 5 = 15"
		return err
	})
}

func OneLayer(ctx context.Context, name string) error {
	cfg, _ := config.LoadDefaultConfig(ctx, config.WithRetryMaxAttempts(1))
	secrets := secretsmanager.NewFromConfig(cfg)
	return again(ctx, func() error {
		_, err := secrets.GetSecretValue(ctx, &secretsmanager.GetSecretValueInput{SecretId: &name})
		return err
	})
}

func SendWithV1(ctx context.Context, queue sqsiface.SQSAPI, order string) error {
	return again(ctx, func() error {
		_, err := queue.SendMessageWithContext(ctx, &sqs.SendMessageInput{MessageBody: &order}) // want "unsaferetry: "
		return err
	})
}

func DeduplicatedWithV1(ctx context.Context, queue *sqs.SQS, id, order string) error {
	return again(ctx, func() error {
		_, err := queue.SendMessageWithContext(ctx, &sqs.SendMessageInput{MessageBody: &order, MessageDeduplicationId: &id})
		return err
	})
}
