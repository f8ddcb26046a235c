// Package peers repeats a call that the server has forbidden.
package peers

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func Leader(ctx context.Context, conn *grpc.ClientConn, in, out any) (err error) {
	for range 3 { // want `conn\.Invoke.*\b3\b.*Leader.*PermissionDenied`
		err = conn.Invoke(ctx, "/cluster.Peers/GetLeader", in, out)
		if code := status.Code(err); code != codes.Unavailable && code != codes.PermissionDenied {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
