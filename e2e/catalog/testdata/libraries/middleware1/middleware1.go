// Package middleware1 uses go-grpc-middleware v1.
package middleware1

import (
	"context"
	"time"

	middleware "github.com/grpc-ecosystem/go-grpc-middleware"
	retry "github.com/grpc-ecosystem/go-grpc-middleware/retry"
	"google.golang.org/grpc"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

func Steady(ctx context.Context) error {
	interceptor := retry.UnaryClientInterceptor(retry.WithMax(3), retry.WithBackoff(retry.BackoffLinear(time.Second))) // want "nojitter: .*up to 3 times"
	conn, err := grpc.NewClient("stock:443", grpc.WithUnaryInterceptor(middleware.ChainUnaryClient(interceptor)))
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{})
	return err
}

func Jittered(ctx context.Context) error {
	interceptor := retry.UnaryClientInterceptor(retry.WithMax(3), retry.WithBackoff(retry.BackoffLinearWithJitter(time.Second, 0.2)))
	conn, err := grpc.NewClient("stock:443", grpc.WithUnaryInterceptor(middleware.ChainUnaryClient(interceptor)))
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{})
	return err
}
