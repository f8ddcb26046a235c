// Package gokitgrpc keeps go-kit's endpoints in fields, and asks for codes in gRPC's old way.
package gokitgrpc

import (
	"context"
	"time"

	"github.com/go-kit/kit/endpoint"
	transport "github.com/go-kit/kit/transport/grpc"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

type Client struct{ check endpoint.Endpoint }

func same(_ context.Context, message any) (any, error) { return message, nil }

func New(conn *grpc.ClientConn) *Client {
	return &Client{transport.NewClient(conn, "grpc.health.v1.Health", "Check", same, same, health.HealthCheckResponse{}).Endpoint()}
}

func (c *Client) AtOnce(ctx context.Context, request *health.HealthCheckRequest) (err error) {
	for range 3 { // want "nobackoff: c.client.Invoke"
		if _, err = c.check(ctx, request); grpc.Code(err) != codes.Unavailable {
			break
		}
	}
	return err
}

// Later is silent: it waits as long as its caller says.
func (c *Client) Later(ctx context.Context, request *health.HealthCheckRequest, pause func() <-chan time.Time) (err error) {
	for attempt := range 3 {
		if _, err = c.check(ctx, request); grpc.Code(err) != codes.Unavailable || attempt == 2 {
			break
		}
		select {
		case <-pause():
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return err
}
