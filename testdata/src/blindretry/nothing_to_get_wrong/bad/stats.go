// Package stats asks again whatever the status.
package stats

import (
	"context"
	"time"

	pb "google.golang.org/grpc/interop/grpc_testing"
)

func Ask(ctx context.Context, client pb.LoadBalancerStatsServiceClient) (err error) {
	for range 3 { // want `client\.GetClientStats.*InvalidArgument`
		if _, err = client.GetClientStats(ctx, &pb.LoadBalancerStatsRequest{NumRpcs: 5}); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
