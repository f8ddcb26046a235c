// Package s3upload sends readers to S3.
package s3upload

import (
	"bytes"
	"context"
	"io"

	"github.com/avast/retry-go/v4"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func SameReader(ctx context.Context, store *s3.Client, key string, data []byte) error {
	body := bytes.NewReader(data)
	return again(ctx, func() error {
		_, err := store.PutObject(ctx, &s3.PutObjectInput{Key: &key, Body: body}) // want "spentbody: store.PutObject"
		return err
	})
}

func Rewound(ctx context.Context, store *s3.Client, key string, data []byte) error {
	body := bytes.NewReader(data)
	return again(ctx, func() error {
		if _, err := body.Seek(0, io.SeekStart); err != nil {
			return err
		}
		_, err := store.PutObject(ctx, &s3.PutObjectInput{Key: &key, Body: body})
		return err
	})
}

// The SDK rewinds the reader for its own repeats.
func LeftToTheSDK(ctx context.Context, store *s3.Client, key string, data []byte) error {
	_, err := store.PutObject(ctx, &s3.PutObjectInput{Key: &key, Body: bytes.NewReader(data)})
	return err
}
