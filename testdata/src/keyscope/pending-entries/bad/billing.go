// Package billing overwrites the key of each entry with one for all.
package billing

import (
	"context"

	"github.com/google/uuid"
)

type Request struct{ IdempotencyKey, Card string }

type Gateway interface {
	Charge(context.Context, *Request) error
}

type Batch struct {
	pending []*Request
}

func (b *Batch) Add(card string) {
	b.pending = append(b.pending, &Request{IdempotencyKey: uuid.NewString(), Card: card})
}

func (b *Batch) Flush(ctx context.Context, g Gateway) error {
	key := uuid.NewString()
	for _, r := range b.pending {
		r.IdempotencyKey = key
		if err := g.Charge(ctx, r); err != nil { // want `g\.Charge has the key IdempotencyKey, which stays the same for every item`
			return err
		}
	}
	return nil
}
