// Package peer asks the breaker once before its retry loop and reports once after
// it, so three failed round trips count as a single failure.
// Reported in another language: https://github.com/jaseci-labs/jac/pull/8029
package peer

import (
	"context"
	"time"

	"github.com/sony/gobreaker/v2"
	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

type Link struct {
	api     healthpb.HealthClient
	breaker *gobreaker.TwoStepCircuitBreaker[struct{}]
}

func NewLink(conn grpc.ClientConnInterface) *Link {
	return &Link{
		api:     healthpb.NewHealthClient(conn),
		breaker: gobreaker.NewTwoStepCircuitBreaker[struct{}](gobreaker.Settings{Name: "peer"}),
	}
}

func (l *Link) Check(ctx context.Context, service string) (err error) {
	record, err := l.breaker.Allow() // want `gobreaker breaker.*outside.*Link\.Check.*l\.api\.Check.*\b3\b`
	if err != nil {
		return err
	}
	for round := range 3 {
		if round > 0 {
			time.Sleep(time.Duration(round) * 500 * time.Millisecond)
		}
		_, err = l.api.Check(ctx, &healthpb.HealthCheckRequest{Service: service})
		if err == nil {
			break
		}
	}
	record(err)
	return err
}
