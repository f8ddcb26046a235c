// Package dial is part of a tree that is reported: neither the shared option list, the caller's extras nor the call holds WithMax, so the interceptor is off.
package dial

import (
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
)

func defaults() []retry.CallOption {
	return []retry.CallOption{
		retry.WithCodes(codes.Unavailable),
		retry.WithBackoff(retry.BackoffExponentialWithJitter(100*time.Millisecond, 0.2)),
	}
}

func Open(target string, extra ...retry.CallOption) (*grpc.ClientConn, error) {
	chain := []grpc.UnaryClientInterceptor{retry.UnaryClientInterceptor(append(defaults(), extra...)...)}
	return grpc.NewClient(target, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithChainUnaryInterceptor(chain...))
}
