// Package billing makes both calls when one test holds.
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
		payment := &stripe.PaymentIntentCreateParams{Customer: &id}
		payment.SetIdempotencyKey(key)
		if _, err := sc.V1PaymentIntents.Create(ctx, payment); err != nil { // want `sc\.V1PaymentIntents\.Create has the idempotency key, which sc\.V1Refunds\.Create was sent with before it`
			return err
		}
	}
	return nil
}
