// Package billing is silent: on the path that has a key, it names the card.
package billing

import (
	"context"
	"uuid"
)

type Options struct{ IdempotencyKey string }

type Gateway interface {
	Charge(ctx context.Context, card string, options *Options) error
}

func Renew(ctx context.Context, gw Gateway, cards []string, keyed bool) error {
	run := uuid.New().String()
	for _, card := range cards {
		var options *Options
		if keyed {
			options = &Options{IdempotencyKey: run + card}
		}
		if err := gw.Charge(ctx, card, options); err != nil {
			return err
		}
	}
	return nil
}
