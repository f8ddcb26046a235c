// Package wire connects to the depot's gRPC service.
package wire

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Dial connects with a deadline for each call, and with retries if it is told to be patient.
func Dial(target string, patient bool) (*grpc.ClientConn, error) {
	chain := []grpc.UnaryClientInterceptor{bounded(time.Minute)}
	if patient {
		chain = append([]grpc.UnaryClientInterceptor{again(3)}, chain...)
	}
	return grpc.NewClient(target, grpc.WithChainUnaryInterceptor(chain...))
}

func bounded(limit time.Duration) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return invoke(ctx, method, req, reply, conn, opts...)
	}
}

func again(attempts int) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) (err error) {
		for range attempts {
			if err = invoke(ctx, method, req, reply, conn, opts...); status.Code(err) != codes.Unavailable {
				break
			}
			time.Sleep(time.Second)
		}
		return err
	}
}
