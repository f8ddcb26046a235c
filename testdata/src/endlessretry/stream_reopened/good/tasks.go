// Package tasks is silent: it brings back the stream that a service lives on, after a wait.
package tasks

import (
	"context"
	"time"

	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

func Open(api healthpb.HealthClient) healthpb.Health_WatchClient {
	for {
		stream, err := api.Watch(context.Background(), &healthpb.HealthCheckRequest{})
		if err == nil {
			return stream
		}
		time.Sleep(time.Second)
	}
}
