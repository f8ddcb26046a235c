// Package fast uses fasthttp.
package fast

import (
	"context"
	"errors"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/valyala/fasthttp"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Get() (int, []byte, error) {
	return fasthttp.Get(nil, "https://shop.example/orders") // want "notimeout: "
}

func GetInTime() (int, []byte, error) {
	return fasthttp.GetTimeout(nil, "https://shop.example/orders", time.Second)
}

var client = &fasthttp.Client{ReadTimeout: time.Second}

func newOrder(order []byte) *fasthttp.Request {
	req := fasthttp.AcquireRequest()
	req.SetRequestURI("https://shop.example/orders")
	req.Header.SetMethod(fasthttp.MethodPost)
	req.SetBody(order)
	return req
}

func Unkeyed(ctx context.Context, order []byte) error {
	req := newOrder(order)
	return again(ctx, func() error { return client.Do(req, fasthttp.AcquireResponse()) }) // want "unsaferetry: POST /orders"
}

func Keyed(ctx context.Context, key string, order []byte) error {
	req := newOrder(order)
	req.Header.Set("Idempotency-Key", key)
	return again(ctx, func() error { return client.Do(req, fasthttp.AcquireResponse()) })
}

func OnlyWhenBusy(ctx context.Context, order []byte) error {
	req, resp := newOrder(order), fasthttp.AcquireResponse()
	return again(ctx, func() error {
		if err := fasthttp.DoTimeout(req, resp, time.Second); err != nil {
			return retry.Unrecoverable(err)
		}
		if resp.StatusCode() == fasthttp.StatusTooManyRequests {
			return errors.New("busy")
		}
		return nil
	})
}
