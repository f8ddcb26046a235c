// Package views is fine: a plain SET is idempotent.
package views

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
)

type Counter struct{ db *dynamodb.Client }

func New(region string) *Counter {
	return &Counter{db: dynamodb.New(dynamodb.Options{Region: region})}
}

func (c *Counter) Bump(ctx context.Context, page string) error {
	_, err := c.db.UpdateItem(ctx, &dynamodb.UpdateItemInput{
		TableName:                 aws.String("pages"),
		Key:                       map[string]types.AttributeValue{"id": &types.AttributeValueMemberS{Value: page}},
		UpdateExpression:          aws.String("SET hits = :n"),
		ExpressionAttributeValues: map[string]types.AttributeValue{":n": &types.AttributeValueMemberN{Value: "1"}},
	})
	return err
}
