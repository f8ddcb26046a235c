// Package shipping repeats only after ResourceExhausted, a refusal.
package shipping

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"example.com/cases/unsaferetry/goto_grpc_create/good/pb"
)

func Ship(ctx context.Context, conn *grpc.ClientConn, parcel string) error {
	client := pb.NewShippingClient(conn)
	in := &pb.CreateShipmentRequest{Parcel: parcel}
	tries := 0
again:
	_, err := client.CreateShipment(ctx, in)
	if tries++; tries < 3 && status.Code(err) == codes.ResourceExhausted {
		time.Sleep(time.Second)
		goto again
	}
	return err
}
