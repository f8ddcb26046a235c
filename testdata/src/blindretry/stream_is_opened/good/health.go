// Package health is silent: a stream is opened before the server has given any status.
package health

import (
	"context"
	"time"

	pb "google.golang.org/grpc/interop/grpc_testing"
)

func Ask(ctx context.Context, client pb.TestServiceClient) (err error) {
	for range 3 {
		if _, err = client.FullDuplexCall(ctx); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
