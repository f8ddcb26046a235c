// Package billing is silent: an update sets fields, and is safe to repeat under any key.
package billing

import (
	"github.com/avast/retry-go/v4"
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/customer"
)

func Save(id, email string) error {
	return retry.Do(func() error {
		_, err := customer.Update(id, &stripe.CustomerParams{Email: &email})
		return err
	}, retry.Attempts(3))
}
