// Package credits is silent: the debit's condition is a version that the update moves on.
package credits

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	ddbtypes "github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
)

var ErrShort = errors.New("not enough credit")

type Bank struct {
	db    *dynamodb.Client
	table *string
}

func Open(region, table string, creds aws.CredentialsProvider) *Bank {
	return &Bank{db: dynamodb.New(dynamodb.Options{Region: region, Credentials: creds}), table: aws.String(table)}
}

func num(n int64) ddbtypes.AttributeValue {
	return &ddbtypes.AttributeValueMemberN{Value: strconv.FormatInt(n, 10)}
}

func (b *Bank) Spend(ctx context.Context, user string, n, version int64) error {
	key := map[string]ddbtypes.AttributeValue{"pk": &ddbtypes.AttributeValueMemberS{Value: "user#" + user}}
	values := map[string]ddbtypes.AttributeValue{":n": num(n), ":v": num(version), ":one": num(1)}
	_, err := b.db.UpdateItem(ctx, &dynamodb.UpdateItemInput{
		TableName:                 b.table,
		Key:                       key,
		UpdateExpression:          aws.String("SET balance = balance - :n, rev = rev + :one"),
		ConditionExpression:       aws.String("balance >= :n AND rev = :v"),
		ExpressionAttributeValues: values,
	})
	var refused *ddbtypes.ConditionalCheckFailedException
	switch {
	case errors.As(err, &refused):
		return ErrShort
	case err != nil:
		return fmt.Errorf("spend for %s: %w", user, err)
	}
	return nil
}
