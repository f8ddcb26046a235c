// Package billing gives all the prepared requests one key as it sends them.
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
		requests = append(requests, &Request{Card: card})
	}
	key := uuid.NewString()
	for _, r := range requests {
		r.IdempotencyKey = key
		if err := g.Charge(ctx, r); err != nil { // want `g\.Charge has the key IdempotencyKey, which stays the same for every item`
			return err
		}
	}
	return nil
}
