// Package tasks opens a stream until that works, with no wait.
package tasks

import (
	"context"
	"time"

	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func Open(api healthpb.HealthClient) healthpb.Health_WatchClient {
	time.Sleep(time.Second)
	for { // want `repeats api.Watch for ever`
		stream, err := api.Watch(context.Background(), &healthpb.HealthCheckRequest{})
		if err == nil {
			return stream
		}
	}
}
