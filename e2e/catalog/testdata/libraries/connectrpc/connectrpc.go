// Package connectrpc uses connect-go.
package connectrpc

import (
	"context"
	"net/http"
	"time"

	"connectrpc.com/connect"
	"example.com/libraries/libraries/connectrpc/shop"
	"github.com/avast/retry-go/v4"
)

var orders = shop.NewOrderServiceClient(&http.Client{Timeout: time.Second}, "https://shop.example")

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Context(ctx), retry.RetryIf(func(err error) bool { return connect.CodeOf(err) == connect.CodeUnavailable }))
}

func Create(ctx context.Context, order *shop.Order) error {
	return again(ctx, func() error {
		_, err := orders.CreateOrder(ctx, connect.NewRequest(order)) // want "unsaferetry: "
		return err
	})
}

func CreateThroughAnyClient(ctx context.Context, client shop.OrderServiceClient, order *shop.Order) error {
	return again(ctx, func() error {
		_, err := client.CreateOrder(ctx, connect.NewRequest(order)) // want "unsaferetry: "
		return err
	})
}

func Keyed(ctx context.Context, key string, order *shop.Order) error {
	req := connect.NewRequest(order)
	req.Header().Set("Idempotency-Key", key)
	return again(ctx, func() error {
		_, err := orders.CreateOrder(ctx, req)
		return err
	})
}

func DeclaredIdempotent(ctx context.Context, order *shop.Order) error {
	return again(ctx, func() error {
		_, err := orders.CreateDraft(ctx, connect.NewRequest(order))
		return err
	})
}

func Unbounded(order *shop.Order) error {
	_, err := shop.NewOrderServiceClient(http.DefaultClient, "https://shop.example").CreateOrder(context.Background(), connect.NewRequest(order)) // want "notimeout: "
	return err
}
