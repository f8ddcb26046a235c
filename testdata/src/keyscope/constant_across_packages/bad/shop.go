// Package shop passes a constant as the key of every order.
package shop

import (
	"context"

	"example.com/cases/keyscope/constant_across_packages/bad/api"
)

const source = "web-checkout"

func Checkout(ctx context.Context, c *api.Client, cart string) error {
	return c.Submit(ctx, source, cart) // want `POST /orders.*Idempotency-Key.*"web-checkout"`
}
