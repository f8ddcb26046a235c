// Package billing puts one key for all cards into a struct that is set on some paths.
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
			options = &Options{IdempotencyKey: run}
		}
		if err := gw.Charge(ctx, card, options); err != nil { // want `Charge.*every item`
			return err
		}
	}
	return nil
}
