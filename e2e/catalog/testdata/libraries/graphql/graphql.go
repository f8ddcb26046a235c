// Package graphql uses githubv4.
package graphql

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/shurcooL/githubv4"
)

func Reply(ctx context.Context, client *githubv4.Client, input githubv4.AddCommentInput) error {
	var result struct{}
	return retry.Do(func() error { return client.Mutate(ctx, &result, input, nil) }, retry.Context(ctx)) // want "unsaferetry: client.Mutate"
}

func Viewer(ctx context.Context, client *githubv4.Client) error {
	var result struct{}
	return retry.Do(func() error { return client.Query(ctx, &result, nil) }, retry.Context(ctx))
}
