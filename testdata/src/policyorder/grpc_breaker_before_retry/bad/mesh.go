// Package mesh chains the hystrix interceptor ahead of the retry interceptor, so
// the breaker sees one call where the struggling service sees four.
// Reviewers objected to this order in https://github.com/carousell/Orion/pull/150
package mesh

import (
	"context"
	"time"

	"github.com/afex/hystrix-go/hystrix"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func circuit(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	return hystrix.DoC(ctx, method, func(ctx context.Context) error { // want `hystrix breaker.*outside.*go-grpc-middleware.*Check.*\b4\b`
		return invoke(ctx, method, req, reply, cc, opts...)
	}, nil)
}

func standardInterceptors() []grpc.UnaryClientInterceptor {
	return []grpc.UnaryClientInterceptor{
		circuit,
		retry.UnaryClientInterceptor(
			retry.WithMax(4),
			retry.WithCodes(codes.Unavailable),
			retry.WithBackoff(retry.BackoffLinearWithJitter(100*time.Millisecond, 0.2)),
		),
	}
}

func Probe(ctx context.Context, target string) error {
	conn, err := grpc.NewClient(target,
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithChainUnaryInterceptor(standardInterceptors()...),
	)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = healthpb.NewHealthClient(conn).Check(ctx, &healthpb.HealthCheckRequest{})
	return err
}
