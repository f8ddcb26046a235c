// Package wallet builds the input once, and the SDK stores its token there.
package wallet

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
	"github.com/cenkalti/backoff/v5"
)

func credit(id, cents string) *dynamodb.TransactWriteItemsInput {
	return &dynamodb.TransactWriteItemsInput{TransactItems: []types.TransactWriteItem{{Update: &types.Update{
		TableName:                 new("wallets"),
		Key:                       map[string]types.AttributeValue{"id": &types.AttributeValueMemberS{Value: id}},
		UpdateExpression:          new("SET balance = balance + :n"),
		ExpressionAttributeValues: map[string]types.AttributeValue{":n": &types.AttributeValueMemberN{Value: cents}},
	}}}}
}

func Credit(ctx context.Context, db *dynamodb.Client, id, cents string) error {
	in := credit(id, cents)
	_, err := backoff.Retry(ctx, func() (*dynamodb.TransactWriteItemsOutput, error) {
		return db.TransactWriteItems(ctx, in)
	}, backoff.WithMaxTries(3))
	return err
}
