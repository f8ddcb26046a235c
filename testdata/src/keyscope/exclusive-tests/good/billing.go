// Package billing is silent: the two tests exclude each other.
package billing

import (
	"context"

	"github.com/google/uuid"
	"github.com/stripe/stripe-go/v82"
)

func Adjust(ctx context.Context, sc *stripe.Client, id string, cents int64) error {
	key := uuid.NewString()
	if cents < 0 {
		refund := &stripe.RefundCreateParams{Charge: &id}
		refund.SetIdempotencyKey(key)
		if _, err := sc.V1Refunds.Create(ctx, refund); err != nil {
			return err
		}
	}
	if cents > 0 {
		payment := &stripe.PaymentIntentCreateParams{Customer: &id}
		payment.SetIdempotencyKey(key)
		if _, err := sc.V1PaymentIntents.Create(ctx, payment); err != nil {
			return err
		}
	}
	return nil
}
