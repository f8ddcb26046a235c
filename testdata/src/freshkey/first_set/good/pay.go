// Package pay is silent: the key is kept in the request.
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
	r.Key = cmp.Or(r.Key, uuid.NewString())
	return gw.Charge(ctx, r.Key, r.Card)
}

func Pay(ctx context.Context, gw Gateway, card string) error {
	r := &Req{Card: card}
	var err error
	for attempt := range 3 {
		if err = once(ctx, gw, r); err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}
