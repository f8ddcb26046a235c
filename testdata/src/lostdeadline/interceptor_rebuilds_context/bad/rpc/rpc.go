// Package rpc is part of a tree that is reported: the tenant interceptor rebuilds the context from Background, dropping the deadline that the caller and the chain set.
package rpc

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
)

func Deadline(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoker grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return invoker(ctx, method, req, reply, cc, opts...)
}

type Tenant struct{ ID string }

func (t Tenant) outgoing(from context.Context) context.Context {
	md, _ := metadata.FromOutgoingContext(from)
	return metadata.NewOutgoingContext(context.Background(), metadata.Join(md, metadata.Pairs("tenant", t.ID)))
}

func (t Tenant) Intercept(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoker grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	out := t.outgoing(ctx)
	return invoker(out, method, req, reply, cc, opts...)
}
