// Package pay is silent: the caller supplies the key.
package pay

import (
	"cmp"
	"context"
	"github.com/google/uuid"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func once(ctx context.Context, gw Gateway, key, card string) error {
	return gw.Charge(ctx, cmp.Or(key, uuid.NewString()), card)
}

func Pay(ctx context.Context, gw Gateway, o string) error {
	key := uuid.NewString()
	var err error
	for attempt := range 3 {
		if err = once(ctx, gw, key, o); err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}
