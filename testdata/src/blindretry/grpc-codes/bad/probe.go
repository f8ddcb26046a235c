// Package probe lists InvalidArgument and PermissionDenied among the codes
// to retry, though the same request will always get them again.
package probe

import (
	"context"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health/grpc_health_v1"
)

// Check asks a server for the state of a service.
func Check(ctx context.Context, target, service string, creds credentials.TransportCredentials) (string, error) {
	conn, err := grpc.NewClient(target, grpc.WithTransportCredentials(creds),
		grpc.WithUnaryInterceptor(retry.UnaryClientInterceptor( // want `Check.*\b4\b.*go-grpc-middleware.*InvalidArgument.*PermissionDenied`
			retry.WithMax(4),
			retry.WithCodes(codes.Unavailable, codes.InvalidArgument, codes.PermissionDenied),
		)))
	if err != nil {
		return "", err
	}
	defer conn.Close()
	resp, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
	return resp.GetStatus().String(), err
}
