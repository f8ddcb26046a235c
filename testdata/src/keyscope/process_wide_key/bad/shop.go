// Package shop makes one key for the life of the process.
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
	return gw.Charge(ctx, instance, card) // want `gw\.Charge.*idempotencyKey.*shared`
}
