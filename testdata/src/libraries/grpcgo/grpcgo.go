// Package grpcgo uses gRPC and go-grpc-middleware v2.
package grpcgo

import (
	"context"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/timeout"
	"google.golang.org/grpc"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

func check(options ...grpc.DialOption) error {
	conn, err := grpc.NewClient("stock:443", options...)
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(context.Background(), &health.HealthCheckRequest{})
	return err
}

func Unbounded() error {
	conn, err := grpc.NewClient("stock:443") // want "notimeout: "
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(context.Background(), &health.HealthCheckRequest{})
	return err
}

func Intercepted() error {
	return check(grpc.WithChainUnaryInterceptor(timeout.UnaryClientInterceptor(time.Second), retry.UnaryClientInterceptor(retry.WithMax(3))))
}

func Configured() error {
	return check(grpc.WithDefaultServiceConfig(`{"methodConfig": [{"name": [{}], "timeout": "1s"}]}`))
}

func NoMax(ctx context.Context) error {
	conn, err := grpc.NewClient("stock:443", grpc.WithUnaryInterceptor(retry.UnaryClientInterceptor())) // want "deadretry: "
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{})
	return err
}
