// Package googlesends sends messages through Google's APIs.
package googlesends

import (
	"context"

	"github.com/avast/retry-go/v4"
	grpcretry "github.com/grpc-ecosystem/go-grpc-middleware/retry"
	"google.golang.org/api/fcm/v1"
	"google.golang.org/api/option"
	"google.golang.org/grpc"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Push(ctx context.Context, service *fcm.Service, message *fcm.SendMessageRequest) error {
	return again(ctx, func() error {
		_, err := service.Projects.Messages.Send("projects/shop", message).Context(ctx).Do() // want "unsaferetry: .*is tried up to 3 times"
		return err
	})
}

func Uncounted() option.ClientOption {
	return option.WithGRPCDialOption(grpc.WithUnaryInterceptor(grpcretry.UnaryClientInterceptor())) // want "deadretry: .*number of attempts is not set"
}

// Counted is silent: the interceptor has a count.
func Counted() option.ClientOption {
	return option.WithGRPCDialOption(grpc.WithUnaryInterceptor(grpcretry.UnaryClientInterceptor(grpcretry.WithMax(3))))
}
