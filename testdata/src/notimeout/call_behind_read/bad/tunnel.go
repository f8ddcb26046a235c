// Package tunnel asks its peer with no deadline.
package tunnel

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"
)

type Tunnel struct{ peer grpc_health_v1.HealthClient }

func Open(target string) (*Tunnel, error) {
	conn, err := grpc.NewClient(target) // want `grpc.NewClient has no timeout`
	if err != nil {
		return nil, err
	}
	return &Tunnel{grpc_health_v1.NewHealthClient(conn)}, nil
}

func (t *Tunnel) Status(p []byte) (int, error) {
	reply, err := t.peer.Check(context.Background(), nil)
	return copy(p, reply.String()), err
}
