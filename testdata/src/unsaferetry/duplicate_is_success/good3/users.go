// Package users is silent: AlreadyExists is taken for success.
package users

import (
	"context"
	"github.com/cenkalti/backoff/v4"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func Make(ctx context.Context, cc *grpc.ClientConn, in, out any) error {
	return backoff.Retry(func() error {
		err := cc.Invoke(ctx, "/a.Admin/CreateTopic", in, out)
		if status.Code(err) == codes.AlreadyExists {
			return nil
		}
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
