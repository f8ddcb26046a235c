// Package minioglobal switches minio-go's retry off for every client.
package minioglobal

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/minio/minio-go/v7"
)

func init() { minio.MaxRetry = 1 }

// Remove is silent, unlike its twin in miniogo: only one layer retries.
func Remove(ctx context.Context, host string) error {
	store, err := minio.New(host, &minio.Options{Secure: true})
	if err != nil {
		return err
	}
	return retry.Do(func() error {
		return store.RemoveObject(ctx, "scans", "latest", minio.RemoveObjectOptions{})
	}, retry.Attempts(3), retry.Context(ctx))
}
