// Package rpc is part of a tree that is silent: the only call on the connection opts in with WithMax, from a shared list.
package rpc

import (
	"time"

	grpcretry "github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
)

func Dial(target string, creds credentials.TransportCredentials) (*grpc.ClientConn, error) {
	opts := []grpcretry.CallOption{grpcretry.WithCodes(codes.Unavailable), grpcretry.WithBackoff(grpcretry.BackoffExponentialWithJitter(50*time.Millisecond, 0.2))}

	return grpc.NewClient(target, grpc.WithTransportCredentials(creds), grpc.WithChainUnaryInterceptor(grpcretry.UnaryClientInterceptor(opts...)))
}
func Idempotent() []grpc.CallOption { return []grpc.CallOption{grpcretry.WithMax(3)} }
