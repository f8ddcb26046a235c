// Package shop is silent: the key also holds the order.
package shop

import (
	"context"

	"github.com/google/uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

var instance = uuid.NewString()

func Pay(ctx context.Context, gw Gateway, order, card string) error {
	return gw.Charge(ctx, instance+order, card)
}
