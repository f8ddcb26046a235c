// Package health calls a method through a function value, which the message has to name.
package health

import (
	"context"
	"time"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func call[In, Out any](ctx context.Context, fn func(context.Context, *In, ...grpc.CallOption) (*Out, error)) error {
	_, err := fn(ctx, new(In))
	return err
}

func Check(addr string, limit time.Duration) error {
	conn, err := grpc.NewClient(addr) // want `grpc.NewClient has no timeout, and HealthClient.Check in call`
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	return call(ctx, healthpb.NewHealthClient(conn).Check)
}
