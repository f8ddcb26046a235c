// Package billing is silent: each prepared request has its card in its key.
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
		requests[i] = &Request{IdempotencyKey: run + card, Card: card}
	}
	for _, r := range requests {
		if err := g.Charge(ctx, r); err != nil {
			return err
		}
	}
	return nil
}
