// Package carts is silent: it waits for the connection to change its state.
package carts

import (
	"context"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	hpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

func Lookup(ctx context.Context, cc *grpc.ClientConn, s string) (err error) {
	for range 3 {
		_, err = hpb.NewHealthClient(cc).Check(ctx, &hpb.HealthCheckRequest{Service: s})
		if status.Code(err) != codes.Unavailable {
			return
		}
		if !cc.WaitForStateChange(ctx, cc.GetState()) {
			return
		}
	}
	return
}
