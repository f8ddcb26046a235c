// Package billing is silent: each request is prepared with a key of its own.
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
	var requests []*Request
	for _, card := range cards {
		requests = append(requests, &Request{IdempotencyKey: uuid.NewString(), Card: card})
	}
	for _, r := range requests {
		if err := g.Charge(ctx, r); err != nil {
			return err
		}
	}
	return nil
}
