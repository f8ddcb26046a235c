// Package billing charges every card under the one key of the process.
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
		if err := gw.Charge(ctx, run, card); err != nil { // want `Charge.*made once`
			return err
		}
	}
	return nil
}
