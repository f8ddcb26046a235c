// Package backups is silent: the walk goes on whatever happens, and is never told of the failure.
package backups

import (
	"context"
	"log"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
)

type Cursor interface{ Step() bool }

func walk(files Cursor, visit func() error) error {
	for files.Step() {
		if err := visit(); err != nil {
			return err
		}
	}
	return nil
}

func Remove(ctx context.Context, files Cursor) error {
	store := dynamodb.New(dynamodb.Options{})
	var last *string
	return walk(files, func() error {
		page, err := store.ListTables(ctx, &dynamodb.ListTablesInput{ExclusiveStartTableName: last})
		if err != nil {
			log.Print(err)
		} else {
			last = page.LastEvaluatedTableName
		}
		_, err = store.DeleteTable(ctx, &dynamodb.DeleteTableInput{TableName: last})
		return err
	})
}
