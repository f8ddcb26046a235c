// Package backend turns on wait-for-ready for every call and sets no deadline,
// so callers pile up for as long as the backend is away.
// Adapted from https://github.com/chainguard-dev/go-grpc-kit/pull/551
package backend

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func dialOptions() []grpc.DialOption {
	return []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.WaitForReady(true)),
	}
}

type Prober struct{ api healthpb.HealthClient }

func Dial(target string) (*Prober, error) {
	conn, err := grpc.NewClient(target, dialOptions()...) // want `grpc\.NewClient.*p\.api\.Check.*Prober\.State.*context\.TODO\(\)`
	if err != nil {
		return nil, err
	}
	return &Prober{api: healthpb.NewHealthClient(conn)}, nil
}

func (p *Prober) State(service string) (string, error) {
	reply, err := p.api.Check(context.TODO(), &healthpb.HealthCheckRequest{Service: service})
	if err != nil {
		return "", err
	}
	return reply.GetStatus().String(), nil
}
