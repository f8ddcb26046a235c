// Package tables asks for pages with no deadline.
package tables

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
)

func Count() (n int, err error) {
	ctx := context.Background()
	client := dynamodb.NewFromConfig(aws.Config{Region: "eu-west-1"}) // want `dynamodb\.NewFromConfig has no timeout, and pages\.NextPage in Count can wait for ever`
	for pages := dynamodb.NewListTablesPaginator(client, &dynamodb.ListTablesInput{}); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return 0, err
		}
		n += len(page.TableNames)
	}
	return n, nil
}
