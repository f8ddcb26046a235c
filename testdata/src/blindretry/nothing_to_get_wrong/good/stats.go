// Package stats is silent: a question with nothing in it cannot be wrong, and shows when a service is up.
package stats

import (
	"context"
	"time"

	pb "google.golang.org/grpc/interop/grpc_testing"
)

func Ask(ctx context.Context, client pb.LoadBalancerStatsServiceClient) (err error) {
	for range 3 {
		if _, err = client.GetClientStats(ctx, &pb.LoadBalancerStatsRequest{}); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
