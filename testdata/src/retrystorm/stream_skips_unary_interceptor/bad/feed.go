// Package feed repeats a unary call that its interceptor repeats too.
package feed

import (
	"context"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	pb "google.golang.org/grpc/interop/grpc_testing"
)

func Open(ctx context.Context, target string) error {
	conn, err := grpc.NewClient(target, grpc.WithUnaryInterceptor(retry.UnaryClientInterceptor(retry.WithMax(4))))
	if err != nil {
		return err
	}
	client := pb.NewTestServiceClient(conn)
	for range 3 {
		if _, err = client.UnaryCall(ctx, &pb.SimpleRequest{ResponseSize: 1}); err == nil { // want `3 × 4 = 12`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
