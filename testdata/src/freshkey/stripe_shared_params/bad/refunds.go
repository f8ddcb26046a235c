// Package refunds reuses params with no key, and the SDK makes a new key for
// each call.
package refunds

import (
	"context"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/stripe/stripe-go/v82"
)

var policy = retrypolicy.NewBuilder[*stripe.Refund]().WithBackoff(time.Second, time.Minute).Build()

func Issue(ctx context.Context, sc *stripe.Client, charge string) (*stripe.Refund, error) {
	params := &stripe.RefundCreateParams{Charge: stripe.String(charge), Amount: stripe.Int64(500)}
	return failsafe.With(policy).WithContext(ctx).Get(func() (*stripe.Refund, error) {
		return sc.V1Refunds.Create(ctx, params) // want `sc\.V1Refunds\.Create.*\b3\b.*failsafe-go.*Stripe SDK`
	})
}
