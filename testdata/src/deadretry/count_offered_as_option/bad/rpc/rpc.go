// Package rpc is part of a tree that is reported: the retry interceptor never gets WithMax.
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

	return grpc.NewClient(target, grpc.WithTransportCredentials(creds), grpc.WithChainUnaryInterceptor(grpcretry.UnaryClientInterceptor(opts...))) // want `the go-grpc-middleware retry never repeats a call: its number of attempts is not set`
}
