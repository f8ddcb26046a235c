// Package shop is silent: the call takes one connection or the other, each with one retry.
package shop

import (
	"context"

	"google.golang.org/grpc"
)

const config = `{"methodConfig": [{"name": [{}], "retryPolicy": {"maxAttempts": 3, "retryableStatusCodes": ["UNAVAILABLE"]}}]}`

func dial(near bool) (*grpc.ClientConn, error) {
	if near {
		return grpc.NewClient("near.example.com", grpc.WithDefaultServiceConfig(config))
	}
	return grpc.NewClient("far.example.com", grpc.WithDefaultServiceConfig(config))
}

func Get(ctx context.Context, near bool, in, out *struct{}) error {
	conn, err := dial(near)
	if err != nil {
		return err
	}
	return conn.Invoke(ctx, "/shop.Orders/GetOrder", in, out)
}
