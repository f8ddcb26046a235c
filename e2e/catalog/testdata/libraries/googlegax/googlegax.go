// Package googlegax uses gax.
package googlegax

import (
	"context"
	"time"

	"github.com/googleapis/gax-go/v2"
	"google.golang.org/grpc/codes"
	health "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

func check(client health.HealthClient) gax.APICall {
	return func(ctx context.Context, _ gax.CallSettings) error {
		_, err := client.Check(ctx, &health.HealthCheckRequest{})
		return err
	}
}

func on(repeated ...codes.Code) gax.CallOption {
	return gax.WithRetry(func() gax.Retryer { return gax.OnCodes(repeated, gax.Backoff{}) })
}

func Uncapped(client health.HealthClient) error {
	return gax.Invoke(context.Background(), check(client), on(codes.Unavailable)) // want "endlessretry: "
}

func Capped(client health.HealthClient) error {
	return gax.Invoke(context.Background(), check(client), on(codes.Unavailable), gax.WithTimeout(time.Minute))
}

func NoRetry(client health.HealthClient) error {
	return gax.Invoke(context.Background(), check(client))
}

func Blind(ctx context.Context, client health.HealthClient) error {
	return gax.Invoke(ctx, check(client), on(codes.Unavailable, codes.InvalidArgument)) // want "blindretry: "
}

func Loop(ctx context.Context, client health.HealthClient) error {
	backoff := gax.Backoff{Initial: time.Second}
	for {
		_, err := client.Check(ctx, &health.HealthCheckRequest{})
		if status.Code(err) != codes.Unavailable {
			return err
		}
		if err := gax.Sleep(ctx, backoff.Pause()); err != nil {
			return err
		}
	}
}
