// Package billing creates a customer under a retry, so the SDK makes a key for each attempt.
package billing

import (
	"github.com/avast/retry-go/v4"
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/customer"
)

func Save(id, email string) error {
	return retry.Do(func() error {
		_, err := customer.New(&stripe.CustomerParams{Email: &email}) // want `customer\.New`
		return err
	}, retry.Attempts(3))
}
