// Package refunds is silent: each round refunds the charge that the iterator is at.
package refunds

import (
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/charge"
	"github.com/stripe/stripe-go/v82/refund"
)

func RefundOne(customer, last string) bool {
	charges := charge.List(&stripe.ChargeListParams{Customer: &customer})
	for charges.Next() {
		id := charges.Charge().ID
		if _, err := refund.New(&stripe.RefundParams{Charge: stripe.String(id)}); err == nil {
			return true
		}
	}
	return false
}
