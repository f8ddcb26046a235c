// Package table is part of a tree that is silent: the caller's change carries a version condition that the update falsifies.
package table

import (
	"context"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
)

type Change struct {
	Update    string
	Condition *string
	Values    map[string]types.AttributeValue
}

type Table[K ~string] struct {
	db   *dynamodb.Client
	name string
}

func Open[K ~string](region, name string) Table[K] {
	return Table[K]{db: dynamodb.New(dynamodb.Options{Region: region}), name: name}
}

func Number(n int) types.AttributeValue { return &types.AttributeValueMemberN{Value: strconv.Itoa(n)} }

func (t Table[K]) Apply(ctx context.Context, key K, c Change) error {
	_, err := t.db.UpdateItem(ctx, &dynamodb.UpdateItemInput{
		TableName:                 &t.name,
		Key:                       map[string]types.AttributeValue{"pk": &types.AttributeValueMemberS{Value: string(key)}},
		UpdateExpression:          &c.Update,
		ConditionExpression:       c.Condition,
		ExpressionAttributeValues: c.Values,
	})
	return err
}
