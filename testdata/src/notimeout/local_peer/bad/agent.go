// Package agent calls a peer across the network with no deadline.
package agent

import (
	"context"
	"net"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func Check(pipe net.Conn, addr string) error {
	conn, err := grpc.NewClient("dns:///"+addr, grpc.WithContextDialer(func(ctx context.Context, addr string) (net.Conn, error) { // want `grpc.NewClient.*HealthClient.Check`
		return new(net.Dialer).DialContext(ctx, "tcp", addr)
	}))
	if err != nil {
		return err
	}
	_, err = healthpb.NewHealthClient(conn).Check(context.Background(), &healthpb.HealthCheckRequest{})
	return err
}
