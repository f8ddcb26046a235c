package main

import (
	"context"
	"crypto/rand"
)

// charge takes the money for an order.
func (s *server) charge(ctx context.Context, order Order, cents int64) error {
	return retry(ctx, 3, func() error {
		return s.payments.Charge(ctx, order.ID, order.Card, cents)
	})
}

// refund gives it back.
func (s *server) refund(ctx context.Context, order string) error {
	return retry(ctx, 3, func() error {
		return s.payments.Refund(ctx, rand.Text(), order)
	})
}
