// Package wallet builds the input in the attempt, so the SDK makes a new token
// each round.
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
	_, err := backoff.Retry(ctx, func() (*dynamodb.TransactWriteItemsOutput, error) {
		return db.TransactWriteItems(ctx, credit(id, cents)) // want `db\.TransactWriteItems.*\b3\b.*backoff\.Retry.*AWS SDK.*ClientRequestToken`
	}, backoff.WithMaxTries(3))
	return err
}
