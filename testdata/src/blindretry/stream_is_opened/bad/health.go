// Package health asks again whatever the status.
package health

import (
	"context"
	"time"

	pb "google.golang.org/grpc/interop/grpc_testing"
)

func Ask(ctx context.Context, client pb.TestServiceClient) (err error) {
	for range 3 { // want `client\.UnaryCall.*InvalidArgument`
		if _, err = client.UnaryCall(ctx, &pb.SimpleRequest{}); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
