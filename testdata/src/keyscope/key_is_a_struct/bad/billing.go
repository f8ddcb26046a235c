// Package billing wraps a constant key in a struct that is set on some paths.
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
		key = Key{IdempotencyKey: "order", Valid: true}
	}
	return gw.Charge(ctx, card, key) // want `Charge.*every call`
}
