// Package billing repeats an update at once.
package billing

import (
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/customer"
)

func Save(id, email string) (err error) {
	for range 3 { // want `customer\.Update.*\b3\b`
		if _, err = customer.Update(id, &stripe.CustomerParams{Email: &email}); err == nil {
			break
		}
	}
	return err
}
