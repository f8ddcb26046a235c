// Package items has an option that leaves the retries on.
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
		_, err := db.GetItem(ctx, in, func(o *dynamodb.Options) { o.Region = "eu-west-1" }) // want `db\.GetItem is sent up to 3 × 5 = 15 times, because`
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
