// Package billing prepares every request with one key.
package billing

import (
	"context"

	"github.com/google/uuid"
)

type Request struct{ IdempotencyKey, Card string }

type Gateway interface {
	Charge(context.Context, *Request) error
}

func Bill(ctx context.Context, g Gateway, cards []string) error {
	run := uuid.NewString()
	requests := make([]*Request, len(cards))
	for i, card := range cards {
		requests[i] = &Request{IdempotencyKey: run, Card: card}
	}
	for _, r := range requests {
		if err := g.Charge(ctx, r); err != nil { // want `g\.Charge has the key IdempotencyKey, which stays the same for every item`
			return err
		}
	}
	return nil
}
