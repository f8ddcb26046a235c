// Package shipping lists a write among the methods that are retried.
package shipping

import (
	"context"
	"time"

	"google.golang.org/grpc"
)

type Order struct{ SKU string }

type OrdersClient interface {
	CreateOrder(ctx context.Context, in *Order, opts ...grpc.CallOption) (*Order, error)
}

type ordersClient struct{ cc grpc.ClientConnInterface }

func NewOrdersClient(cc grpc.ClientConnInterface) OrdersClient { return &ordersClient{cc} }

func (c *ordersClient) CreateOrder(ctx context.Context, in *Order, opts ...grpc.CallOption) (*Order, error) {
	out := new(Order)
	return out, c.cc.Invoke(ctx, "/shop.Orders/CreateOrder", in, out, opts...)
}

var retried = map[string]bool{"/shop.Orders/CreateOrder": true}

func retrying(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	if !retried[method] {
		return invoke(ctx, method, req, reply, cc, opts...)
	}
	return withRetry(func() error { return invoke(ctx, method, req, reply, cc, opts...) })
}

func Place(ctx context.Context, address, sku string) (*Order, error) {
	cc, err := grpc.NewClient(address, grpc.WithUnaryInterceptor(retrying))
	if err != nil {
		return nil, err
	}
	return NewOrdersClient(cc).CreateOrder(ctx, &Order{SKU: sku}) // want `OrdersClient\.CreateOrder is tried up to 3 times by the loop in withRetry`
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
