// Package pages is silent: the caller gives the codes that are repeated.
package pages

import (
	"context"
	"google.golang.org/grpc/codes"
	hpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"time"
)

func Lookup(ctx context.Context, h hpb.HealthClient, s string, on ...codes.Code) (err error) {
	set := map[codes.Code]bool{}
	for _, c := range on {
		set[c] = true
	}
	for range 3 {
		_, err = h.Check(ctx, &hpb.HealthCheckRequest{Service: s})
		if err == nil || !set[status.Code(err)] {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
