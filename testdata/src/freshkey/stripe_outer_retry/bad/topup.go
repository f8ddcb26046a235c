// Package topup charges a saved card for account credit.
//
// No key is set, so the Stripe SDK makes a new one for each call, and the retry
// around it can charge the card again.
//
// Adapted from a fix (TypeScript): https://github.com/akash-network/console/pull/3449
package topup

import (
	"context"
	"time"

	"github.com/stripe/stripe-go/v82"
)

type Purchase struct {
	ID, Customer, Card string
	Cents              int64
}

type Biller struct{ sc *stripe.Client }

func NewBiller(apiKey string) *Biller { return &Biller{sc: stripe.NewClient(apiKey)} }

func (b *Biller) Charge(ctx context.Context, p Purchase) (*stripe.PaymentIntent, error) {
	params := &stripe.PaymentIntentCreateParams{
		Amount:        stripe.Int64(p.Cents),
		Currency:      stripe.String("usd"),
		Customer:      stripe.String(p.Customer),
		PaymentMethod: stripe.String(p.Card),
		Confirm:       stripe.Bool(true),
	}
	return repeat(3, func() (*stripe.PaymentIntent, error) {
		return b.sc.V1PaymentIntents.Create(ctx, params) // want `b\.sc\.V1PaymentIntents\.Create.*\b3\b.*repeat.*Stripe SDK`
	})
}

func repeat[T any](times int, call func() (T, error)) (T, error) {
	for {
		v, err := call()
		if times--; err == nil || times == 0 {
			return v, err
		}
		time.Sleep(2 * time.Second)
	}
}
