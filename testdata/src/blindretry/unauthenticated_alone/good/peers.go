// Package peers is silent: Unauthenticated is named alone, for an interceptor to renew the credential.
package peers

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func Leader(ctx context.Context, conn *grpc.ClientConn, in, out any) (err error) {
	for range 3 {
		err = conn.Invoke(ctx, "/cluster.Peers/GetLeader", in, out)
		if code := status.Code(err); code != codes.Unavailable && code != codes.Unauthenticated {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
