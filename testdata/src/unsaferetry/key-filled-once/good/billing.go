// Package billing is silent: a helper deep in the attempt fills the key once.
package billing

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

type Meta struct{ IdempotencyKey string }

func (m *Meta) ensure() {
	if m.IdempotencyKey == "" {
		m.IdempotencyKey = uuid.NewString()
	}
}

type Request struct {
	*Meta
	Card string
}

type Gateway interface {
	Charge(context.Context, Request) error
}

func charge(ctx context.Context, g Gateway, r Request) error {
	r.ensure()
	return g.Charge(ctx, r)
}

func withRetry(attempt func() error) error {
	return retry.Do(func() error { return attempt() })
}

func Pay(ctx context.Context, g Gateway, card string) error {
	r := Request{&Meta{}, card}
	return withRetry(func() error { return charge(ctx, g, r) })
}
