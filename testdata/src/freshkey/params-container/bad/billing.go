// Package billing sets a new key in each attempt, through an interface.
package billing

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/stripe/stripe-go/v82"
)

func setKey(p stripe.ParamsContainer, key string) { p.GetParams().SetIdempotencyKey(key) }

func Refund(ctx context.Context, sc *stripe.Client, id string) error {
	return withRetry(func() error {
		p := &stripe.RefundCreateParams{Charge: &id}
		setKey(p, uuid.NewString())
		_, err := sc.V1Refunds.Create(ctx, p) // want `sc\.V1Refunds\.Create is tried up to 3 times by the loop in withRetry`
		return err
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
