// Package agent dials across a network.
package agent

import (
	"context"
	"net"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func Check(path string) error {
	conn, err := grpc.NewClient(path, grpc.WithTransportCredentials(insecure.NewCredentials()), // want `grpc\.NewClient has no timeout, and HealthClient\.Check in Check can wait for ever`
		grpc.WithDialer(func(address string, timeout time.Duration) (net.Conn, error) {
			return net.DialTimeout("tcp", address, timeout)
		}))
	if err != nil {
		return err
	}
	_, err = grpc_health_v1.NewHealthClient(conn).Check(context.Background(), &grpc_health_v1.HealthCheckRequest{})
	return err
}
