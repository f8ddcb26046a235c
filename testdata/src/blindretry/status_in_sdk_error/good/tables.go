// Package tables is silent: it repeats only an outage.
package tables

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

func List(ctx context.Context, store *dynamodb.Client) (err error) {
	for range 3 {
		_, err = store.ListTables(ctx, &dynamodb.ListTablesInput{})
		refusal, ok := errors.AsType[*smithyhttp.ResponseError](err)
		if !ok || refusal.Response.StatusCode != http.StatusBadGateway {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
