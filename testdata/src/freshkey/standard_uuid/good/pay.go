// Package pay is silent: the key is made before the retry.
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
	key := uuid.NewV7().String()
	for range 3 {
		if err = gw.Charge(ctx, key, card); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
