// Package shipping repeats with a request id made once for this shipment.
package shipping

import (
	"context"
	"time"

	"github.com/google/uuid"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"example.com/cases/unsaferetry/goto_grpc_create/good2/pb"
)

func Ship(ctx context.Context, conn *grpc.ClientConn, parcel string) error {
	client := pb.NewShippingClient(conn)
	in := &pb.CreateShipmentRequest{Parcel: parcel, RequestId: uuid.NewString()}
	tries := 0
again:
	_, err := client.CreateShipment(ctx, in)
	if tries++; tries < 3 && status.Code(err) == codes.Unavailable {
		time.Sleep(time.Second)
		goto again
	}
	return err
}
