// Package fan is silent: one charge is offered to one gateway after another.
package fan

import (
	"context"
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey string, cents int) error
}

type Item struct{ Cents int }

func Pay(ctx context.Context, gws []Gateway, cents int) (err error) {
	key := uuid.NewString()
	for _, g := range gws {
		if err = g.Charge(ctx, key, cents); err == nil {
			return nil
		}
	}
	return err
}
