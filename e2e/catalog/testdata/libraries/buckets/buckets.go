// Package buckets uses the clients of object stores.
package buckets

import (
	"bytes"
	"context"
	"io"

	"cloud.google.com/go/storage"
	"github.com/avast/retry-go/v4"
	"github.com/aws/aws-sdk-go-v2/feature/s3/manager"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go/service/s3/s3manager"
	"gocloud.dev/blob"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Store(ctx context.Context, object *storage.ObjectHandle, report io.Reader) error {
	return again(ctx, func() error {
		w := object.NewWriter(ctx)
		if _, err := io.Copy(w, report); err != nil { // want "spentbody: "
			return err
		}
		return w.Close()
	})
}

// StoreBytes is silent: each attempt has a reader of its own.
func StoreBytes(ctx context.Context, object *storage.ObjectHandle, report []byte) error {
	return again(ctx, func() error {
		w := object.NewWriter(ctx)
		if _, err := io.Copy(w, bytes.NewReader(report)); err != nil {
			return err
		}
		return w.Close()
	})
}

func Upload(ctx context.Context, bucket *blob.Bucket, report io.Reader) error {
	return again(ctx, func() error { return bucket.Upload(ctx, "report", report, nil) }) // want "spentbody: "
}

// WriteAll is silent: bytes can be sent again.
func WriteAll(ctx context.Context, bucket *blob.Bucket, report []byte) error {
	return again(ctx, func() error { return bucket.WriteAll(ctx, "report", report, nil) })
}

func Manager(ctx context.Context, uploader *manager.Uploader, input *s3.PutObjectInput) (err error) {
	for range 3 { // want "nobackoff: uploader.Upload"
		if _, err = uploader.Upload(ctx, input); err == nil {
			break
		}
	}
	return err
}

// OldManager is silent: it waits, and a manager reads a body by offset where it can.
func OldManager(ctx context.Context, uploader *s3manager.Uploader, report []byte) error {
	input := &s3manager.UploadInput{Body: bytes.NewReader(report)}
	return again(ctx, func() error {
		_, err := uploader.UploadWithContext(ctx, input)
		return err
	})
}
