// Package azureblobs repeats calls that the Azure SDK repeats too.
package azureblobs

import (
	"context"
	"net/http"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
	"github.com/avast/retry-go/v4"
)

func open(url string, retries policy.RetryOptions) *azblob.Client {
	blobs, _ := azblob.NewClientWithNoCredential(url, &azblob.ClientOptions{ClientOptions: azcore.ClientOptions{Retry: retries}})
	return blobs
}

func Default(ctx context.Context, url string) error {
	blobs, _ := azblob.NewClientWithNoCredential(url, nil)
	return retry.Do(func() error {
		_, err := blobs.DeleteBlob(ctx, "logs", "old", nil) // want "retrystorm: .*3 × 4 = 12"
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

func Raised(ctx context.Context, url string) error {
	blob := open(url, policy.RetryOptions{MaxRetries: 5}).ServiceClient().NewContainerClient("logs").NewBlobClient("old")
	return retry.Do(func() error {
		_, err := blob.Delete(ctx, nil) // want "retrystorm: .*3 × 6 = 18"
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

// Off is silent: a negative count means one attempt.
func Off(ctx context.Context, url string) error {
	blobs := open(url, policy.RetryOptions{MaxRetries: -1})
	return retry.Do(func() error {
		_, err := blobs.DeleteBlob(ctx, "logs", "old", nil)
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

// Overridden is silent: the context switches the SDK's retry off.
func Overridden(ctx context.Context, url string) error {
	blobs, _ := azblob.NewClientWithNoCredential(url, nil)
	return retry.Do(func() error {
		_, err := blobs.DeleteBlob(policy.WithRetryOptions(ctx, policy.RetryOptions{MaxRetries: -1}), "logs", "old", nil)
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

// Tested is silent: the test refuses every repeat.
func Tested(ctx context.Context, url string) error {
	blobs := open(url, policy.RetryOptions{ShouldRetry: func(*http.Response, error) bool { return false }})
	return retry.Do(func() error {
		_, err := blobs.DeleteBlob(ctx, "logs", "old", nil)
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

// Given is silent: the options are out of sight.
func Given(ctx context.Context, url string, options *azblob.ClientOptions) error {
	blobs, _ := azblob.NewClientWithNoCredential(url, options)
	return retry.Do(func() error {
		_, err := blobs.DeleteBlob(ctx, "logs", "old", nil)
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}
