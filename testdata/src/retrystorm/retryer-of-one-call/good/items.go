// Package items is silent: an option of the call switches the retries of the SDK off.
package items

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
)

func Get(ctx context.Context, in *dynamodb.GetItemInput) error {
	db := dynamodb.NewFromConfig(aws.Config{RetryMaxAttempts: 5})
	return withRetry(func() error {
		_, err := db.GetItem(ctx, in, func(o *dynamodb.Options) { o.Retryer = aws.NopRetryer{} })
		return err
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
