// Package status is silent: an interceptor may turn a status into the error that is named for it.
package status

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"
)

type InvalidArgumentError struct{ error }

func isFinal(err error) bool {
	_, final := errors.AsType[*InvalidArgumentError](err)
	return final
}

func Check(ctx context.Context, client grpc_health_v1.HealthClient, service string) (err error) {
	for range 3 {
		_, err = client.Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
		if err == nil || isFinal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
