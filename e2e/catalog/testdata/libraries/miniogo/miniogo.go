// Package miniogo uses minio-go.
package miniogo

import (
	"bytes"
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/minio/minio-go/v7"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Put(ctx context.Context, store *minio.Client, scan *bytes.Buffer) error {
	return again(ctx, func() error {
		_, err := store.PutObject(ctx, "scans", "latest", scan, -1, minio.PutObjectOptions{}) // want "spentbody: store.PutObject"
		return err
	})
}

// PutByOffset is silent: such a reader is read by offset.
func PutByOffset(ctx context.Context, store *minio.Client, scan *bytes.Reader) error {
	return again(ctx, func() error {
		_, err := store.PutObject(ctx, "scans", "latest", scan, scan.Size(), minio.PutObjectOptions{})
		return err
	})
}

// PutCopy is silent: the client rewinds another object.
func PutCopy(ctx context.Context, store *minio.Client, scan *minio.Object, size int64) error {
	return again(ctx, func() error {
		_, err := store.PutObject(ctx, "scans", "latest", scan, size, minio.PutObjectOptions{})
		return err
	})
}

func Remove(ctx context.Context, host string) error {
	store, err := minio.New(host, &minio.Options{Secure: true})
	if err != nil {
		return err
	}
	return again(ctx, func() error {
		return store.RemoveObject(ctx, "scans", "latest", minio.RemoveObjectOptions{}) // want "retrystorm: .*3 × 10 = 30"
	})
}

// RemoveAlone is silent: the client's own retry is off.
func RemoveAlone(ctx context.Context, host string) error {
	store, err := minio.New(host, &minio.Options{Secure: true, MaxRetries: 1})
	if err != nil {
		return err
	}
	return again(ctx, func() error { return store.RemoveObject(ctx, "scans", "latest", minio.RemoveObjectOptions{}) })
}

// Exists is silent: the default transport waits a minute for the header.
func Exists(host string) (bool, error) {
	store, err := minio.New(host, &minio.Options{})
	if err != nil {
		return false, err
	}
	return store.BucketExists(context.Background(), "scans")
}

func Stat(ctx context.Context, store *minio.Client) (err error) {
	for range 3 { // want "nobackoff: store.StatObject"
		_, err = store.StatObject(ctx, "scans", "latest", minio.StatObjectOptions{})
		if minio.ToErrorResponse(err).StatusCode < 500 {
			break
		}
	}
	return err
}
