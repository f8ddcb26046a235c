// Package shop stands for generated code.
package shop

import (
	"context"
	"strings"

	"connectrpc.com/connect"
)

type (
	Order   struct{ Total int }
	Receipt struct{ ID string }
)

// OrderServiceClient has the form that protoc-gen-connect-go gives a client.
type OrderServiceClient interface {
	CreateOrder(context.Context, *connect.Request[Order]) (*connect.Response[Receipt], error)
	CreateDraft(context.Context, *connect.Request[Order]) (*connect.Response[Receipt], error)
}

func NewOrderServiceClient(httpClient connect.HTTPClient, baseURL string, opts ...connect.ClientOption) OrderServiceClient {
	baseURL = strings.TrimRight(baseURL, "/")
	return &orderServiceClient{
		createOrder: connect.NewClient[Order, Receipt](httpClient, baseURL+"/shop.v1.OrderService/CreateOrder", connect.WithClientOptions(opts...)),
		createDraft: connect.NewClient[Order, Receipt](httpClient, baseURL+"/shop.v1.OrderService/CreateDraft",
			connect.WithIdempotency(connect.IdempotencyIdempotent), connect.WithClientOptions(opts...)),
	}
}

type orderServiceClient struct {
	createOrder, createDraft *connect.Client[Order, Receipt]
}

func (c *orderServiceClient) CreateOrder(ctx context.Context, req *connect.Request[Order]) (*connect.Response[Receipt], error) {
	return c.createOrder.CallUnary(ctx, req)
}

func (c *orderServiceClient) CreateDraft(ctx context.Context, req *connect.Request[Order]) (*connect.Response[Receipt], error) {
	return c.createDraft.CallUnary(ctx, req)
}
