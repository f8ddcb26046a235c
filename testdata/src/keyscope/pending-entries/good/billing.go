// Package billing is silent: each entry gets a key when it is added.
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
	for _, r := range b.pending {
		if err := g.Charge(ctx, r); err != nil {
			return err
		}
	}
	return nil
}
