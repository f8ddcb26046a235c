// Package agent is silent: its peer is on the same machine.
package agent

import (
	"context"
	"net"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func Check(pipe net.Conn, addr string) error {
	conn, err := grpc.NewClient("unix://"+addr, grpc.WithContextDialer(func(ctx context.Context, addr string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", addr)
	}))
	if err != nil {
		return err
	}
	_, err = healthpb.NewHealthClient(conn).Check(context.Background(), &healthpb.HealthCheckRequest{})
	return err
}

func Configure(path string) error {
	conn, err := grpc.NewClient("passthrough:///unix://" + path)
	if err != nil {
		return err
	}
	_, err = healthpb.NewHealthClient(conn).Check(context.Background(), &healthpb.HealthCheckRequest{})
	return err
}
