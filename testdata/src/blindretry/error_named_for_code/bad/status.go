// Package status stops only on an error of its own.
package status

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"
)

type ParseError struct{ error }

func isFinal(err error) bool {
	_, final := errors.AsType[*ParseError](err)
	return final
}

func Check(ctx context.Context, client grpc_health_v1.HealthClient, service string) (err error) {
	for range 3 { // want `client\.Check is tried up to 3 times by the loop in Check`
		_, err = client.Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
		if err == nil || isFinal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
