// Package mesh has an interceptor that repeats a refusal, whichever method it is given.
package mesh

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

func again(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) (err error) {
	for range 3 { // want `even after PermissionDenied`
		err = invoke(ctx, method, req, reply, conn, opts...)
		if code := status.Code(err); code != codes.Unavailable && code != codes.PermissionDenied {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Standing(ctx context.Context, target string) error {
	conn, err := grpc.NewClient(target, grpc.WithUnaryInterceptor(again))
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = healthpb.NewHealthClient(conn).Check(ctx, new(healthpb.HealthCheckRequest))
	return err
}
