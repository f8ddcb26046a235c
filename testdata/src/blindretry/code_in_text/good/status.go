// Package status is silent: it picks Unavailable by its text.
package status

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"
)

func Check(ctx context.Context, client grpc_health_v1.HealthClient, service string) (err error) {
	for range 3 {
		_, err = client.Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
		if err == nil || !strings.Contains(err.Error(), "code = Unavailable") {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
