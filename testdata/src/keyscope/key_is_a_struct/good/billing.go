// Package billing is silent: where the struct is set, its key names the order.
package billing

import "context"

type Key struct {
	IdempotencyKey string
	Valid          bool
}

type Gateway interface {
	Charge(ctx context.Context, card string, idempotencyKey Key) error
}

func Pay(ctx context.Context, gw Gateway, card, order string, keyed bool) error {
	var key Key
	if keyed {
		key = Key{IdempotencyKey: order, Valid: true}
	}
	return gw.Charge(ctx, card, key)
}
