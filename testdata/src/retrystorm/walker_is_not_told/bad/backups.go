// Package backups has a helper that goes round when its function fails.
package backups

import (
	"context"
	"log"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
)

type Cursor interface{ Step() bool }

func walk(files Cursor, visit func() error) error {
	for files.Step() {
		if err := visit(); err == nil {
			return nil
		}
	}
	return nil
}

func Remove(ctx context.Context, files Cursor) error {
	store := dynamodb.New(dynamodb.Options{})
	var last *string
	return walk(files, func() error {
		page, err := store.ListTables(ctx, &dynamodb.ListTablesInput{ExclusiveStartTableName: last}) // want `ListTables is sent`
		if err != nil {
			log.Print(err)
			return err
		}
		last = page.LastEvaluatedTableName
		return nil
	})
}
