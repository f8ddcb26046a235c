// Package devices is silent: the key names the device.
package devices

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
)

type Device struct{ Name string }

type Registry interface {
	CreateDevice(context.Context, *Device, ...grpc.CallOption) (*Device, error)
}

func Add(ctx context.Context, registry Registry, name string) error {
	ctx = metadata.NewOutgoingContext(ctx, metadata.Pairs("idempotency-key", "create-"+name))
	_, err := registry.CreateDevice(ctx, &Device{Name: name})
	return err
}
