// Package upstream asks an upstream service for its state.
//
// The interceptor is given codes and a backoff but no WithMax, and its default
// count means a single attempt.
//
// Constructed.
package upstream

import (
	"context"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func State(ctx context.Context, target string) (string, error) {
	conn, err := grpc.NewClient(target,
		grpc.WithTransportCredentials(credentials.NewTLS(nil)),
		grpc.WithUnaryInterceptor(retry.UnaryClientInterceptor( // want `go-grpc-middleware.*Check`
			retry.WithCodes(codes.Unavailable),
			retry.WithBackoff(retry.BackoffExponentialWithJitter(100*time.Millisecond, 0.2)),
		)),
	)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	resp, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
	return resp.GetStatus().String(), err
}
