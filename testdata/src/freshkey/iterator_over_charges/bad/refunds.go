// Package refunds refunds one charge again for each that the iterator has.
package refunds

import (
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/charge"
	"github.com/stripe/stripe-go/v82/refund"
)

func RefundOne(customer, last string) bool {
	charges := charge.List(&stripe.ChargeListParams{Customer: &customer})
	for charges.Next() {
		id := last
		if _, err := refund.New(&stripe.RefundParams{Charge: stripe.String(id)}); err == nil { // want `refund.New.*new idempotency key`
			return true
		}
	}
	return false
}
