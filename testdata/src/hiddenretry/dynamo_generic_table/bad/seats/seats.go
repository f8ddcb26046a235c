// Package seats is part of a tree that is reported: the generic table sends the caller's increment through a DynamoDB client with default retries.
package seats

import (
	"context"

	"example.com/cases/hiddenretry/dynamo_generic_table/bad/table"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
)

type EventID string

type Repo struct{ table.Table[EventID] }

func New(region string) Repo { return Repo{table.Open[EventID](region, "seats")} }

func sale(n, version int) table.Change {
	return table.Change{
		Update: "SET sold = sold + :n, rev = :next",
		Values: map[string]types.AttributeValue{":n": table.Number(n), ":next": table.Number(version + 1)},
	}
}

func (r Repo) Sell(ctx context.Context, id EventID, n, version int) error {
	return r.Apply(ctx, id, sale(n, version)) // want `t\.db\.UpdateItem is tried up to 4 times by the AWS SDK retry`
}
