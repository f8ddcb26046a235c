// Package pay takes a key from the standard library's uuid in each attempt.
package pay

import (
	"context"
	"time"
	"uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func Pay(ctx context.Context, gw Gateway, card string) (err error) {
	for range 3 {
		if err = gw.Charge(ctx, uuid.NewV7().String(), card); err == nil { // want `Charge`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
