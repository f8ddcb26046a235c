// Package probe lists its interceptor's options without WithMax.
package probe

import (
	"context"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func Check(ctx context.Context, target string, creds grpc.DialOption) error {
	opts := []retry.CallOption{
		retry.WithPerRetryTimeout(time.Second),
	}
	conn, err := grpc.NewClient(target, creds, grpc.WithChainUnaryInterceptor(retry.UnaryClientInterceptor(opts...))) // want `go-grpc-middleware.*Check`
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
	return err
}
