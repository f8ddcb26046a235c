// Package probe is part of a tree that is silent: the only call on the connection opts in with WithMax, from a shared list.
package probe

import (
	"context"

	"example.com/cases/deadretry/count_offered_as_option/good/rpc"
	"google.golang.org/grpc/credentials"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

type Prober struct{ hc healthpb.HealthClient }

func New(target string, creds credentials.TransportCredentials) (*Prober, error) {
	conn, err := rpc.Dial(target, creds)
	if err != nil {
		return nil, err
	}
	return &Prober{hc: healthpb.NewHealthClient(conn)}, nil
}

func (p *Prober) Check(ctx context.Context, service string) error {
	_, err := p.hc.Check(ctx, &healthpb.HealthCheckRequest{Service: service}, rpc.Idempotent()...)
	return err
}
