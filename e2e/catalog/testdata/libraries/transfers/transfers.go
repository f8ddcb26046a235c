// Package transfers repeats uploads through the SDKs of stores and of Docker.
package transfers

import (
	"bytes"
	"context"
	"io"

	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
	"github.com/avast/retry-go/v4"
	"github.com/aws/aws-sdk-go-v2/feature/s3/transfermanager"
	"github.com/aws/aws-sdk-go/service/s3/s3manager"
	"github.com/jlaffaye/ftp"
	"github.com/moby/moby/client"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func ToContainer(ctx context.Context, docker *client.Client, archive io.Reader) error {
	return again(ctx, func() error {
		_, err := docker.CopyToContainer(ctx, "web", client.CopyToContainerOptions{Content: archive}) // want "spentbody: docker.CopyToContainer"
		return err
	})
}

func ToFTP(ctx context.Context, conn *ftp.ServerConn, content io.Reader) error {
	return again(ctx, func() error { return conn.Stor("batch.ach", content) }) // want "spentbody: conn.Stor"
}

func ToS3(ctx context.Context, uploader *s3manager.Uploader, content io.Reader) error {
	return again(ctx, func() error {
		_, err := uploader.Upload(&s3manager.UploadInput{Body: io.LimitReader(content, 1<<20)}) // want "spentbody: uploader.Upload"
		return err
	})
}

func ThroughManager(ctx context.Context, manager *transfermanager.Client, content *bytes.Buffer) error {
	return again(ctx, func() error {
		_, err := manager.UploadObject(ctx, &transfermanager.UploadObjectInput{Body: content}) // want "spentbody: manager.UploadObject"
		return err
	})
}

func ToAzure(ctx context.Context, blobs *azblob.Client, content io.Reader) error {
	return again(ctx, func() error {
		_, err := blobs.UploadStream(ctx, "backups", "today", content, nil) // want "spentbody: blobs.UploadStream"
		return err
	})
}

// Afresh is silent: each attempt has a reader of its own.
func Afresh(ctx context.Context, conn *ftp.ServerConn, content []byte) error {
	return again(ctx, func() error { return conn.Stor("batch.ach", bytes.NewReader(content)) })
}
