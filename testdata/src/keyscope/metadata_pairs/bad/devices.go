// Package devices sends one key in the metadata of every call.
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
	ctx = metadata.NewOutgoingContext(ctx, metadata.Pairs("idempotency-key", "create-device"))
	_, err := registry.CreateDevice(ctx, &Device{Name: name}) // want `registry\.CreateDevice has the key idempotency-key, which is "create-device" for every call`
	return err
}
