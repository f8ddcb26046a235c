// Package pay is silent: the key belongs to one payment.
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

func (p *Payment) Submit(ctx context.Context, gw Gateway) error {
	return gw.Charge(ctx, p.key, p.cents)
}
