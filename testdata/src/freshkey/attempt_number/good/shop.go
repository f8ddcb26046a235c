// Package shop is silent: the key is the order alone.
package shop

import (
	"context"
	"log"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func Pay(ctx context.Context, gw Gateway, order, card string) (err error) {
	for round := range 3 {
		if err = gw.Charge(ctx, order, card); err == nil {
			break
		}
		log.Print("attempt ", round, ": ", err)
		time.Sleep(time.Second)
	}
	return err
}
