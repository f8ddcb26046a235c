// Package billing is silent: a helper sets a stable key through an interface.
package billing

import (
	"context"
	"time"

	"github.com/stripe/stripe-go/v82"
)

func setKey(p stripe.ParamsContainer, key string) { p.GetParams().SetIdempotencyKey(key) }

func Refund(ctx context.Context, sc *stripe.Client, id string) error {
	return withRetry(func() error {
		p := &stripe.RefundCreateParams{Charge: &id}
		setKey(p, "refund-"+id)
		_, err := sc.V1Refunds.Create(ctx, p)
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
