// Package settings looks up tenant settings.
//
// The decorator makes four attempts and the DynamoDB client makes four for each
// by default, so one lookup can send 4 × 4 = 16 requests.
//
// Adapted from: https://github.com/coddy-project/coddy-agent/issues/91
package settings

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
)

type Item = map[string]types.AttributeValue

type Provider interface {
	Lookup(ctx context.Context, tenant string) (Item, error)
}

func New(region string, creds aws.CredentialsProvider) Provider {
	db := dynamodb.New(dynamodb.Options{
		Region:      region,
		Credentials: creds,
	})
	return resilient{next: table{db: db}}
}

type table struct{ db *dynamodb.Client }

func (t table) Lookup(ctx context.Context, tenant string) (Item, error) {
	out, err := t.db.GetItem(ctx, &dynamodb.GetItemInput{
		TableName: aws.String("settings"),
		Key:       Item{"tenant": &types.AttributeValueMemberS{Value: tenant}},
	})
	if err != nil {
		return nil, err
	}
	return out.Item, nil
}

type resilient struct{ next Provider }

func (r resilient) Lookup(ctx context.Context, tenant string) (item Item, err error) {
	for n := range 4 {
		if item, err = r.next.Lookup(ctx, tenant); err == nil { // want `t\.db\.GetItem.*\b4 × 4 = 16\b.*resilient\.Lookup.*AWS SDK`
			return item, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(250 * time.Millisecond << n):
		}
	}
	return nil, err
}
