// Package seats is part of a tree that is silent: the caller's change carries a version condition that the update falsifies.
package seats

import (
	"context"

	"example.com/cases/hiddenretry/dynamo_generic_table/good/table"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
)

type EventID string

type Repo struct{ table.Table[EventID] }

func New(region string) Repo { return Repo{table.Open[EventID](region, "seats")} }

func sale(n, version int) table.Change {
	return table.Change{
		Update:    "SET sold = sold + :n, rev = :next",
		Condition: aws.String("rev = :seen"),
		Values:    map[string]types.AttributeValue{":n": table.Number(n), ":next": table.Number(version + 1), ":seen": table.Number(version)},
	}
}

func (r Repo) Sell(ctx context.Context, id EventID, n, version int) error {
	return r.Apply(ctx, id, sale(n, version))
}
