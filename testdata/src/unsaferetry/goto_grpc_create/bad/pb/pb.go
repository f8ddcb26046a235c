// Package pb is the shipping service's client.
package pb

import (
	"context"

	"google.golang.org/grpc"
)

type CreateShipmentRequest struct{ Parcel string }

type Shipment struct{ Id string }

type ShippingClient interface {
	CreateShipment(ctx context.Context, in *CreateShipmentRequest, opts ...grpc.CallOption) (*Shipment, error)
}

type shippingClient struct{ cc grpc.ClientConnInterface }

func NewShippingClient(cc grpc.ClientConnInterface) ShippingClient { return &shippingClient{cc} }

func (c *shippingClient) CreateShipment(ctx context.Context, in *CreateShipmentRequest, opts ...grpc.CallOption) (*Shipment, error) {
	out := new(Shipment)
	err := c.cc.Invoke(ctx, "/shipping.Shipping/CreateShipment", in, out, opts...)
	if err != nil {
		return nil, err
	}
	return out, nil
}
