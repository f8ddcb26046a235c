// Package signup gives each call its own suffix.
package signup

import (
	"context"

	"github.com/stripe/stripe-go/v82"
)

func Start(ctx context.Context, sc *stripe.Client, signup, email string) error {
	key := "signup-" + signup
	cp := &stripe.CustomerCreateParams{Email: &email}
	cp.SetIdempotencyKey(key + "-customer")
	cus, err := sc.V1Customers.Create(ctx, cp)
	if err != nil {
		return err
	}
	pp := &stripe.PaymentIntentCreateParams{Customer: &cus.ID, Amount: stripe.Int64(900)}
	pp.SetIdempotencyKey(key + "-payment")
	_, err = sc.V1PaymentIntents.Create(ctx, pp)
	return err
}
