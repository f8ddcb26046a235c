// Package shipping creates a shipment again after Unavailable, which leaves the
// outcome unknown.
package shipping

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"example.com/cases/unsaferetry/goto_grpc_create/bad/pb"
)

func Ship(ctx context.Context, conn *grpc.ClientConn, parcel string) error {
	client := pb.NewShippingClient(conn)
	in := &pb.CreateShipmentRequest{Parcel: parcel}
	tries := 0
again:
	_, err := client.CreateShipment(ctx, in) // want `client\.CreateShipment.*\b3\b.*Ship.*Unavailable`
	if tries++; tries < 3 && status.Code(err) == codes.Unavailable {
		time.Sleep(time.Second)
		goto again
	}
	return err
}
