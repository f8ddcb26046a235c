// Package shop retries over the retry of its connection.
package shop

import (
	"context"

	"github.com/avast/retry-go/v4"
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
	return retry.Do(func() error { return conn.Invoke(ctx, "/shop.Orders/GetOrder", in, out) }) // want `conn\.Invoke is sent up to 10 × 3 = 30 times, because`
}
