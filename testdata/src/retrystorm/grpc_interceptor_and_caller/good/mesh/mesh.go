// Package mesh is part of a tree that is silent: the caller passes a call option that the interceptor reads as a request not to retry.
package mesh

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
)

type NoRetry struct{ grpc.EmptyCallOption }

func unary(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, next grpc.UnaryInvoker, opts ...grpc.CallOption) (err error) {
	for _, o := range opts {
		if _, ok := o.(NoRetry); ok {
			return next(ctx, method, req, reply, cc, opts...)
		}
	}
	for n := range 3 {
		err = next(ctx, method, req, reply, cc, opts...)
		if status.Code(err) != codes.Unavailable || pause(ctx, n) != nil {
			break
		}
	}
	return err
}

func Connect[C any](target string, stub func(grpc.ClientConnInterface) C) (c C, err error) {
	conn, err := grpc.NewClient(target, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithUnaryInterceptor(unary))
	if err != nil {
		return c, err
	}
	return stub(conn), nil
}

func pause(ctx context.Context, n int) error {
	t := time.NewTimer(100 * time.Millisecond << n)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}
