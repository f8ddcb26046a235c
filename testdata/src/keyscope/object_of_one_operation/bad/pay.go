// Package pay keeps one key for payments of any amount.
package pay

import (
	"context"
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey string, cents int) error
}

type Payment struct {
	key   string
	cents int
}

func NewPayment(cents int) *Payment { return &Payment{key: uuid.NewString(), cents: cents} }

func (p *Payment) Submit(ctx context.Context, gw Gateway, cents int) error {
	return gw.Charge(ctx, p.key, cents) // want `gw\.Charge has the key idempotencyKey, which is made once and shared by`
}
