// Package billing is silent: it waits between the attempts.
package billing

import (
	"time"

	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/customer"
)

func Save(id, email string) (err error) {
	for range 3 {
		if _, err = customer.Update(id, &stripe.CustomerParams{Email: &email}); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
