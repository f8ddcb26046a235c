// Package shipping is silent: the interceptor retries only the methods that it lists.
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

var retried = map[string]bool{"/shop.Orders/GetOrder": true}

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
	return NewOrdersClient(cc).CreateOrder(ctx, &Order{SKU: sku})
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
