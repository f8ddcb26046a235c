// Package pay makes a key whenever its request has none, and does not keep it.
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

type Req struct{ Key, Card string }

func once(ctx context.Context, gw Gateway, r *Req) error {
	return gw.Charge(ctx, cmp.Or(r.Key, uuid.NewString()), r.Card)
}

func Pay(ctx context.Context, gw Gateway, card string) error {
	r := &Req{Card: card}
	var err error
	for attempt := range 3 {
		if err = once(ctx, gw, r); err == nil { // want `gw\.Charge is tried up to 3 times by the loop in Pay`
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}
