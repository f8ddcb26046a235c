// Package shop passes a key that names the cart.
package shop

import (
	"context"

	"example.com/cases/keyscope/constant_across_packages/good/api"
)

const source = "web-checkout"

func Checkout(ctx context.Context, c *api.Client, cart string) error {
	return c.Submit(ctx, source+":"+cart, cart)
}
