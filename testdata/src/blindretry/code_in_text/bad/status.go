// Package status picks a code that cannot heal by its text.
package status

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"
)

func Check(ctx context.Context, client grpc_health_v1.HealthClient, service string) (err error) {
	for range 3 { // want `client\.Check is tried up to 3 times by the loop in Check`
		_, err = client.Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
		if err == nil || !strings.Contains(err.Error(), "code = PermissionDenied") {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
