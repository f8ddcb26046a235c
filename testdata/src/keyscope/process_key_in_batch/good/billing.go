// Package billing is silent: the card is part of the key.
package billing

import (
	"context"
	"uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

type Cards interface{ Due() []string }

var run = uuid.New().String()

func Renew(ctx context.Context, gw Gateway, cards Cards) error {
	for _, card := range cards.Due() {
		if err := gw.Charge(ctx, run+card, card); err != nil {
			return err
		}
	}
	return nil
}
